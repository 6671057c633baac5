// Package p12865 is the problem "The 0/1 knapsack".
package p12865

import (
	"embed"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 12865, English: "The 0/1 knapsack", Files: files,
		Spec: problem.Spec{
			Name: "knapsack", Title: "평범한 배낭", Difficulty: 3,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, 100).Reads(1, 1000), problem.Int("K", 1, 100_000).Reads(1, 1e9)),
				problem.Rows("N", problem.Int("W", 1, 100_000).Reads(1, 1e9), problem.Int("V", 0, 1000)),
			},
			Solution: algo.Knapsack,
			Cases:    knapsackCases,
			Wrong:    wrongSolutions(),
		},
	}
}
