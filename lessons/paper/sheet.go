package paper

import (
	"fmt"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
)

// drawSheet draws white cells for 0 and blue for 1, and a third colour for the −1
// of the nine-way problem.
func drawSheet(sheet [][]int) board.Board {
	g := board.New(fmt.Sprintf("%d×%d 종이", len(sheet), len(sheet)), len(sheet))
	g.Paint(func(r, c int) kit.Colour {
		return [...]kit.Colour{kit.Warm(3), kit.White, kit.Sky}[sheet[r][c]+1]
	})
	g.Rule()
	return g
}

// drawCounts draws a number in each cell, on a deeper colour the larger it is.
func drawCounts(label string, counts [][]int) *kit.Scene {
	g := board.New(label, len(counts))
	g.Paint(func(r, c int) kit.Colour { return kit.Warm(counts[r][c]) })
	g.Borders(func(r, c int) int { return counts[r][c] }, kit.Black, 1)
	for r := 0; r < g.Side && g.Side <= 16; r++ {
		for c, count := range counts[r] {
			g.Write(board.Square{Top: r, Left: c, Side: 1}, fmt.Sprint(count), kit.Black)
		}
	}
	g.PerRow = 3
	return g.Scene
}
