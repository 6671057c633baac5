package game2048

import (
	"fmt"
	"math/bits"
	"strconv"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
)

func exponent(tile int) int { return max(0, bits.Len(uint(tile))-1) }

// drawBoard draws a 2048 board, with a bold frame on the marked cells.
func drawBoard(board [][]int, marked func(row, column int) bool) scene.Grid {
	g := scene.NewGrid(fmt.Sprint("2048 판 ", board), len(board))
	g.Pixels = min(440, max(240, 40*g.Side))
	gap := max(1, g.Cell/20)
	for r, row := range board {
		for c, tile := range row {
			shape := tileShape(tile, c*g.Cell+gap, r*g.Cell+gap, g.Cell-2*gap)
			if marked != nil && marked(r, c) {
				shape.Stroke, shape.Line = figure.Blue, 3.5
			}
			g.Add(shape)
		}
	}
	return g
}

// drawTiles draws single tiles in a row, each under its name.
func drawTiles(names []string, tiles []int) *figure.Scene {
	const side, pitch, heading = 64, 96, 24
	s := &figure.Scene{Label: fmt.Sprint(names, tiles), Width: pitch * len(tiles), Height: heading + side}
	for i, tile := range tiles {
		s.Add(figure.Shape{X: i * pitch, W: pitch, H: heading, Text: names[i]}, tileShape(tile, i*pitch+(pitch-side)/2, heading, side))
	}
	return s
}

func tileShape(tile, x, y, side int) figure.Shape {
	shape := figure.Shape{X: x, Y: y, W: side, H: side, Round: side / 10, Fill: figure.Colour(fmt.Sprint("tile-", min(exponent(tile), 12)))}
	if tile != 0 {
		shape.Text, shape.Ink = strconv.Itoa(tile), "tile-ink"
		shape.Size = max(1, side*3/2/max(3, len(shape.Text)))
	}
	return shape
}

// exponents packs a board for figure.Detail.
func exponents(board [][]int) string {
	var packed []byte
	for _, row := range board {
		for _, tile := range row {
			packed = strconv.AppendInt(packed, int64(min(exponent(tile), 35)), 36)
		}
	}
	return string(packed)
}
