package scene

import (
	"fmt"

	"github.com/algonote/algonote/internal/figure"
)

// SheetInk is readable on both colours of a sheet, in both themes.
const SheetInk figure.Colour = "cut"

// Sheet draws white cells for 0 and gray for 1, and a third colour for the −1
// of the nine-way problem.
func Sheet(sheet [][]int) Grid {
	g := newGrid(fmt.Sprintf("%d×%d 종이", len(sheet), len(sheet)), len(sheet))
	g.Paint(func(r, c int) figure.Colour {
		return [...]figure.Colour{"tile-3", "white-cell", "gray-cell"}[sheet[r][c]+1]
	})
	g.rule()
	return g
}

// Cut draws the cuts that quarter each of the squares.
func (g Grid) Cut(squares []Square) {
	cuts := path{}.rect(0, 0, g.Width, g.Height)
	for _, square := range squares {
		box := g.Box(square)
		cuts = cuts.from(box.X, box.Y+box.H/2).by('h', box.W).from(box.X+box.W/2, box.Y).by('v', box.H)
	}
	g.Add(figure.Shape{Path: string(cuts), Stroke: SheetInk, Line: min(2, float64(g.cell)/8)})
}

// Counts draws a number in each cell, on a deeper colour the larger it is.
func Counts(label string, counts [][]int) Grid {
	g := newGrid(label, len(counts))
	g.Paint(func(r, c int) figure.Colour { return figure.Colour(fmt.Sprint("tile-", min(counts[r][c], 12))) })
	g.Borders(func(r, c int) int { return counts[r][c] }, SheetInk, 1)
	for r := 0; r < g.side && g.side <= 16; r++ {
		for c, count := range counts[r] {
			g.Write(Square{r, c, 1}, fmt.Sprint(count), SheetInk)
		}
	}
	return g
}

// Frame draws a cut around each of the squares.
func (g Grid) Frame(squares []Square) {
	frames := path{}.from(0, 0)
	for _, square := range squares {
		box := g.Box(square)
		frames = frames.rect(box.X, box.Y, box.W, box.H)
	}
	g.Add(figure.Shape{Path: string(frames), Stroke: SheetInk, Line: min(2, float64(g.cell)/8)})
}
