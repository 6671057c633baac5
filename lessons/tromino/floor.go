package tromino

import (
	"fmt"
	"strconv"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
)

// drawFloor draws a tiling, right or wrong: −1 is a hole, 0 is bare, and cells with
// the same positive number are one tile.
func drawFloor(floor [][]int, colourOf func(tile int) kit.Colour) board.Board {
	g := board.New(fmt.Sprintf("%d×%d 바닥", len(floor), len(floor)), len(floor))
	g.Paint(func(r, c int) kit.Colour {
		switch tile := floor[r][c]; {
		case tile == -1:
			return kit.Ink
		case tile <= 0:
			return kit.Paper
		default:
			return colourOf(tile)
		}
	})
	g.Rule()
	g.Borders(func(r, c int) int { return floor[r][c] }, kit.Ink, 1.8)
	for r, row := range floor {
		for c, tile := range row {
			if tile == -1 {
				g.Write(board.Square{Top: r, Left: c, Side: 1}, "✕", kit.Paper)
			} else if tile != 0 && g.Side <= 8 {
				g.Write(board.Square{Top: r, Left: c, Side: 1}, strconv.Itoa(tile), kit.Ink)
			}
		}
	}
	return g
}
