package p2630

import (
	"io"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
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
