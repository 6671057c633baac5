package algo

import "strings"

var inNine = cutRule{parts: 3, maxSide: 2187, lowest: -1}

// Quadtree writes a sheet as a quadtree: a plain square is its digit, and any
// other is its top left, top right, bottom left and bottom right quarters in
// parentheses. It takes the sheets that [Paper] takes, and is linear in cells.
func Quadtree[Cell ~int | ~int8](sheet [][]Cell) (string, error) {
	layers, err := stackLayers(sheet, inFour)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	layers.writeQuadtree(&text, 0, 0)
	return text.String(), nil
}

// writeQuadtree writes the square at row and column of the top layer.
func (layers layerStack) writeQuadtree(text *strings.Builder, row, column int) {
	top, below := &layers[len(layers)-1], layers[:len(layers)-1]
	switch top.squares[row*top.side+column] {
	case hasZero:
		text.WriteByte('0')
	case hasOne:
		text.WriteByte('1')
	default:
		text.WriteByte('(')
		for quarter := range 4 {
			below.writeQuadtree(text, 2*row+quarter/2, 2*column+quarter%2)
		}
		text.WriteByte(')')
	}
}

// PaperNine counts the pieces of -1, of 0 and of 1, in that order, left by
// cutting a sheet in nine until each piece has one value. The side is a power
// of three up to 2187. The complexity is linear in the cells.
func PaperNine[Cell ~int | ~int8](sheet [][]Cell) ([3]int, error) {
	layers, err := stackLayers(sheet, inNine)
	if err != nil {
		return [3]int{}, err
	}
	return [3]int{layers.pieces(hasMinusOne), layers.pieces(hasZero), layers.pieces(hasOne)}, nil
}
