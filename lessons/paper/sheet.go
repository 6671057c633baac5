package paper

import (
	"fmt"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
)

// sheetInk is readable on both colours of a sheet, in both themes.
const sheetInk figure.Colour = "cut"

// drawSheet draws white cells for 0 and blue for 1, and a third colour for the −1
// of the nine-way problem.
func drawSheet(sheet [][]int) scene.Grid {
	g := scene.NewGrid(fmt.Sprintf("%d×%d 종이", len(sheet), len(sheet)), len(sheet))
	g.Paint(func(r, c int) figure.Colour {
		return [...]figure.Colour{"tile-3", "white-cell", "blue-cell"}[sheet[r][c]+1]
	})
	g.Rule()
	return g
}

// drawCounts draws a number in each cell, on a deeper colour the larger it is.
func drawCounts(label string, counts [][]int) scene.Grid {
	g := scene.NewGrid(label, len(counts))
	g.Paint(func(r, c int) figure.Colour { return figure.Colour(fmt.Sprint("tile-", min(counts[r][c], 12))) })
	g.Borders(func(r, c int) int { return counts[r][c] }, sheetInk, 1)
	for r := 0; r < g.Side && g.Side <= 16; r++ {
		for c, count := range counts[r] {
			g.Write(scene.Square{Top: r, Left: c, Side: 1}, fmt.Sprint(count), sheetInk)
		}
	}
	return g
}
