package game2048

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
)

func exponent(tile int) int { return max(0, bits.Len(uint(tile))-1) }

// drawBoard draws a 2048 board, with a bold frame on the marked cells.
func drawBoard(tiles [][]int, marked func(row, column int) bool) board.Board {
	g := board.New(fmt.Sprint("2048 판 ", tiles), len(tiles))
	g.Pixels = min(440, max(240, 40*g.Side))
	gap := max(1, g.Cell/20)
	for r, row := range tiles {
		for c, tile := range row {
			shape := tileShape(tile, c*g.Cell+gap, r*g.Cell+gap, g.Cell-2*gap)
			if marked != nil && marked(r, c) {
				shape.Stroke, shape.Line = kit.Blue, 3.5
			}
			g.Add(shape)
		}
	}
	return g
}

// drawTiles draws single tiles in a row, each under its name.
func drawTiles(names []string, tiles []int) *kit.Scene {
	const side, pitch, heading = 64, 96, 24
	s := &kit.Scene{Label: fmt.Sprint(names, tiles), Width: pitch * len(tiles), Height: heading + side, PerRow: 1}
	for i, tile := range tiles {
		s.Add(kit.Shape{X: i * pitch, W: pitch, H: heading, Text: names[i]}, tileShape(tile, i*pitch+(pitch-side)/2, heading, side))
	}
	return s
}

func tileShape(tile, x, y, side int) kit.Shape {
	shape := kit.Shape{X: x, Y: y, W: side, H: side, Round: side / 10, Fill: kit.Warm(exponent(tile))}
	if tile != 0 {
		shape.Text, shape.Ink = strconv.Itoa(tile), kit.Black
		shape.Size = max(1, side*3/2/max(3, len(shape.Text)))
	}
	return shape
}

func addSmallBoard(f *kit.Frame, title string, drawn board.Board) {
	drawn.PerRow = 6
	f.Scene(title, drawn.Scene)
}
