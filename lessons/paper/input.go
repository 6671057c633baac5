package paper

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/kit"
	p2630 "github.com/algonote/algonote/problems/2630"
)

var lessonSheet = [][]int{
	{1, 1, 0, 0, 0, 0, 1, 1},
	{1, 1, 0, 0, 0, 0, 1, 1},
	{0, 0, 0, 0, 1, 1, 0, 0},
	{0, 0, 0, 0, 1, 1, 0, 0},
	{1, 0, 0, 0, 1, 1, 1, 1},
	{0, 1, 0, 0, 1, 1, 1, 1},
	{0, 0, 1, 1, 1, 1, 1, 1},
	{0, 0, 1, 1, 1, 1, 1, 1},
}

var sheetSides = []int{1, 2, 4, 8, 16, 32, 64, 128}

func sheetInput() parts.GridInput {
	return parts.GridInput{
		Problem: p2630.Definition().Problem(), MaxSide: 128, Sides: sheetSides, PresetsInSight: true,
		Presets: []parts.GridPreset{
			{Name: "원문의 8×8", Build: parts.FixedGrid(lessonSheet)},
			{Name: "한 색", Build: plainSheet},
			{Name: "체스판", Build: checkeredSheet},
			{Name: "한 칸만 다름", Build: func(side int) [][]int {
				sheet := plainSheet(side)
				sheet[side/2][side/2] = 1
				return sheet
			}},
			{Name: "원", Build: roundSheet},
		},
		Random: randomSheet,
		Resize: scaleSheet,
	}
}

func plainSheet(side int) [][]int { return grid.New[int](side, side) }

func checkeredSheet(side int) [][]int {
	return grid.Of(side, side, func(r, c int) int { return (r + c) % 2 })
}

func roundSheet(side int) [][]int {
	return grid.Of(side, side, func(r, c int) int {
		if dr, dc := 2*r+1-side, 2*c+1-side; dr*dr+dc*dc <= side*side {
			return 1
		}
		return 0
	})
}

// randomSheet paints blocks, large before small; noise would be cut to single cells.
func randomSheet(side int, rng *rand.Rand) [][]int {
	sheet := [][]int{{rng.IntN(2)}}
	for len(sheet) < side {
		sheet = scaleSheet(sheet, 2*len(sheet))
		for range len(sheet) {
			sheet[rng.IntN(len(sheet))][rng.IntN(len(sheet))] = rng.IntN(2)
		}
	}
	return sheet
}

func scaleSheet(sheet [][]int, side int) [][]int {
	return grid.Of(side, side, func(r, c int) int { return sheet[r*len(sheet)/side][c*len(sheet)/side] })
}

// readSheet adds the controls of a sheet and applies the reader's painting: a
// press flips a cell, and a drag spreads the colour of the cell it comes from.
func readSheet(f *kit.Frame) [][]int {
	sheet := sheetInput().Read(f)
	from, stroke, painted := parts.Inner(f).Stroke("paint", len(sheet), len(sheet))
	if !painted {
		return sheet
	}
	if len(stroke) == 0 {
		sheet[from[0]][from[1]] ^= 1
	}
	for _, cell := range stroke {
		sheet[cell[0]][cell[1]] = sheet[from[0]][from[1]]
	}
	parts.SetGrid(f, sheet)
	return sheet
}

func paintable(drawn scene.Grid) *figure.Scene {
	drawn.Touchable("paint", "paint", "누르거나 끌어서 칠하세요. 키보드: 화살표, Enter")
	return drawn.Scene
}
