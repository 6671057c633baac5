package paper

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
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

func sheetInput() board.Input {
	return board.Input{
		Problem: p2630.Definition().Problem(), MaxSide: 128, Sides: sheetSides, PresetsInSight: true,
		Presets: []board.Preset{
			{Name: "원문의 8×8", Build: board.Fixed(lessonSheet)},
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
	from, stroke, painted := f.Painted("칠하기", len(sheet), len(sheet))
	if !painted {
		return sheet
	}
	if len(stroke) == 0 {
		sheet[from[0]][from[1]] ^= 1
	}
	for _, cell := range stroke {
		sheet[cell[0]][cell[1]] = sheet[from[0]][from[1]]
	}
	board.Keep(f, sheet)
	return sheet
}

func paintable(drawn board.Board) *kit.Scene {
	drawn.OnPaint("칠하기", "누르거나 끌어서 칠하세요. 키보드: 화살표, Enter", drawn.Side, drawn.Side)
	return drawn.Scene
}
