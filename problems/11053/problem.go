// Package p11053 is the problem "The longest increasing subsequence".
package p11053

import (
	"embed"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 11053, English: "The longest increasing subsequence", Files: files,
		Spec: problem.Spec{
			Name: "lis", Title: "가장 긴 증가하는 부분 수열", Difficulty: 2,
			Input: []problem.Shape{
				problem.Int("N", 1, 1000).Reads(1, 10_000),
				problem.List("N", problem.Int("a", 1, 1000).Reads(-1_000_000_000, 1_000_000_000)),
			},
			Solution: algo.LongestIncreasing,
			Cases: func(*rand.Rand) []string {
				falling := setter.UpTo(1000)
				slices.Reverse(falling)
				var cases []string
				for _, a := range [][]int{{1, 5, 2, 3, 4}, {4, 5, 1, 2, 3}, {2, 3, 4, 1, 5}, {1, 2, 2, 3, 1}, setter.UpTo(1000), falling} {
					cases = append(cases, setter.Line(len(a))+setter.Line(a...))
				}
				return cases
			},
			Wrong: wrongSolutions(),
		},
	}
}
