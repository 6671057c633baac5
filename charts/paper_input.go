package charts

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/scene"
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

var sheetInput = gridInput{
	problem: "paper", maxSide: 128, sides: []int{1, 2, 4, 8, 16, 32, 64, 128},
	presets: []gridPreset{
		{"원문의 8×8", fixedGrid(lessonSheet)},
		{"한 색", plainSheet},
		{"체스판", checkeredSheet},
		{"한 칸만 다름", func(side int) [][]int {
			sheet := plainSheet(side)
			sheet[side/2][side/2] = 1
			return sheet
		}},
		{"원", roundSheet},
	},
	random: randomSheet,
	resize: scaleSheet,
}

func plainSheet(side int) [][]int { return buildGrid(side, func(int, int) int { return 0 }) }

func checkeredSheet(side int) [][]int {
	return buildGrid(side, func(r, c int) int { return (r + c) % 2 })
}

func roundSheet(side int) [][]int {
	return buildGrid(side, func(r, c int) int {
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
	return buildGrid(side, func(r, c int) int { return sheet[r*len(sheet)/side][c*len(sheet)/side] })
}

// readSheet adds the controls of a sheet and applies the reader's painting: a
// press flips a cell, and a drag spreads the colour of the cell it comes from.
func readSheet(f *figure.Frame) [][]int {
	sheet := sheetInput.read(f)
	to, from, painted := f.Cell("paint", len(sheet), len(sheet))
	if !painted {
		return sheet
	}
	if to == from {
		sheet[to[0]][to[1]] ^= 1
	}
	// A quick drag skips cells.
	dr, dc := to[0]-from[0], to[1]-from[1]
	for i, length := 1, max(dr, -dr, dc, -dc); i <= length; i++ {
		sheet[from[0]+dr*i/length][from[1]+dc*i/length] = sheet[from[0]][from[1]]
	}
	setGrid(f, sheet)
	return sheet
}

func paintable(drawn scene.Grid) *figure.Scene {
	drawn.Touchable("paint", "paint", "누르거나 끌어서 칠하세요. 키보드: 화살표, Enter")
	return drawn.Scene
}
