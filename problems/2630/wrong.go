package p2630

import (
	"io"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"a length taken for an end":     setter.WrongWithin(4, readsUpToTheLength),
		"the whole sheet never counted": setter.WrongAt("2\n0 0\n0 0\n", forgetsTheRoot),
		"white and blue swapped": setter.WrongAt("2\n0 0\n0 0\n", func(sheet [][]int) (int, int) {
			white, blue := paperPieces(sheet)
			return blue, white
		}),
		"the whole sheet is always cut": setter.WrongAt("2\n0 0\n0 0\n", func(sheet [][]int) (int, int) {
			var counts [3]int
			for half, i := len(sheet)/2, 0; i < 4; i++ {
				setter.CutSheet(sheet, i/2*half, i%2*half, half, 2, &counts)
			}
			return counts[1], counts[2]
		}),
		"counters are not reset": setter.WrongWithin(2, func(sheet [][]int) (int, int) {
			setter.CutSheet(sheet, 0, 0, len(sheet), 2, &neverReset)
			return neverReset[1], neverReset[2]
		}).Because("global variables"),
		"debugging prints in the output": setter.WrongWithin(2, func(_ io.Reader, w io.Writer) {
			_, _ = io.WriteString(w, "function(0,0,2,2)\n1\n0\n")
		}).Because("line 1 differs"),
	}
}

var neverReset [3]int

func readsUpToTheLength(sheet [][]int) (white, blue int) {
	var counts [2]int
	var cut func(top, left, size int)
	cut = func(top, left, size int) {
		// Only the square at the corner has any cell before row and column size.
		if top+left > 0 || setter.IsPlain(sheet, 0, 0, size) {
			counts[sheet[top][left]]++
			return
		}
		for half, i := size/2, 0; i < 4; i++ {
			cut(top+i/2*half, left+i%2*half, half)
		}
	}
	cut(0, 0, len(sheet))
	return counts[0], counts[1]
}

func forgetsTheRoot(sheet [][]int) (white, blue int) {
	if setter.IsPlain(sheet, 0, 0, len(sheet)) {
		return 0, 0
	}
	return paperPieces(sheet)
}
