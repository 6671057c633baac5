package algo

import "fmt"

// Paper counts the pieces left by cutting a sheet in four until each piece has
// one colour. Cells are 0 (white) or 1 (gray), and the side is a power of two
// up to 4096. It merges upwards, so the complexity is linear in the cells.
func Paper[Cell ~int | ~int8](sheet [][]Cell) (Pieces, error) {
	layers, err := stackLayers(sheet, inFour)
	if err != nil {
		return Pieces{}, err
	}
	return Pieces{White: layers.pieces(hasZero), Gray: layers.pieces(hasOne)}, nil
}

// A cutRule says which sheets are allowed and how they are cut.
type cutRule struct {
	parts   int // a cut makes parts×parts squares
	maxSide int
	lowest  int // cells run from lowest to 1
}

var inFour = cutRule{parts: 2, maxSide: 4096, lowest: 0}

// A colourSet has a bit for each colour found in a square.
type colourSet uint8

const (
	hasMinusOne colourSet = 1 << iota
	hasZero
	hasOne
	allColours = hasMinusOne | hasZero | hasOne
)

// A layer describes every square of one size that cutting could make.
type layer struct {
	side    int
	squares []colourSet // row by row
	count   [allColours + 1]int
}

// A layerStack runs from the layer of single cells up to the whole sheet.
type layerStack []layer

// stackLayers checks the sheet and merges it upwards, reading each cell once.
func stackLayers[Cell ~int | ~int8](sheet [][]Cell, rule cutRule) (layerStack, error) {
	if err := checkShape(sheet, rule); err != nil {
		return nil, err
	}
	side := len(sheet)
	top := layer{side: side, squares: make([]colourSet, side*side)}
	for r, row := range sheet {
		squares := top.squares[r*side:][:len(row)]
		for c, cell := range row {
			if int(cell) < rule.lowest || cell > 1 {
				return nil, inRange(fmt.Sprintf("cell [%d][%d]", r, c), int(cell), rule.lowest, 1)
			}
			colour := colourSet(1) << uint8(cell+1)
			squares[c] = colour
			top.count[colour&allColours]++
		}
	}
	layers := layerStack{top}
	for top.side > 1 {
		top = top.merged(rule.parts)
		layers = append(layers, top)
	}
	return layers, nil
}

// checkShape reports a sheet that is not a square which the rule can cut down
// to single cells.
func checkShape[Cell any](sheet [][]Cell, rule cutRule) error {
	if err := checkSquare("sheet", sheet, rule.maxSide); err != nil {
		return err
	}
	power := 1
	for power < len(sheet) {
		power *= rule.parts
	}
	if power != len(sheet) {
		return fmt.Errorf("algo: the side of the sheet is %d, want a power of %d", len(sheet), rule.parts)
	}
	return nil
}

// merged returns the layer whose squares each join parts×parts of l's.
func (l *layer) merged(parts int) layer {
	side := l.side / parts
	above := layer{side: side, squares: make([]colourSet, side*side)}
	for r := range l.side {
		from, to := l.squares[r*l.side:], above.squares[r/parts*side:][:side]
		for offset := range parts {
			for c := range to {
				to[c] |= from[c*parts+offset]
			}
		}
	}
	for _, colours := range above.squares {
		above.count[colours&allColours]++
	}
	return above
}

// pieces counts the pieces of one colour. Every plain square is a piece, but
// for those inside a plain square of the next layer.
func (layers layerStack) pieces(colour colourSet) int {
	total := layers[0].count[colour]
	for i := 1; i < len(layers); i++ {
		parts := layers[i-1].side / layers[i].side
		total -= (parts*parts - 1) * layers[i].count[colour]
	}
	return total
}
