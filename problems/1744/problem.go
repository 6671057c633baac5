// Package p1744 is the problem "Pairing numbers".
package p1744

import (
	"embed"
	"math/rand/v2"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1744, English: "Pairing numbers", Files: files,
		Spec: problem.Spec{
			Name: "pair-numbers", Title: "수 묶기", Difficulty: 4,
			Input:    []problem.Shape{problem.Int("N", 1, 49), problem.Rows("N", problem.Int("values", -1000, 1000))},
			Solution: algo.LargestPairedSum,
			Cases:    onesAndZeros,
			Wrong:    wrongSolutions(),
		},
	}
}

func onesAndZeros(*rand.Rand) (cases []string) {
	for _, values := range [][]int{{-1}, {0, -1}, {1, 1}, {2, 1}, {-1, -1}, {-1, 1}, {0, 2}, {-1, -3, -2}, {2, 4, 3}, {0, -2, 0, -3}, {1, -5, 0, 1, 3}} {
		cases = append(cases, setter.CountedColumn(values))
	}
	return cases
}
