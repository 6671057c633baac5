// Package p1182 is the problem "Subsets with a given sum".
package p1182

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
		Number: 1182, English: "Subsets with a given sum", Files: files,
		Spec: problem.Spec{
			Name: "subset-sums", Title: "부분수열의 합", Difficulty: 2,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, 20).Reads(1, 40), problem.Int("S", -1_000_000, 1_000_000).Reads(-10_000_000, 10_000_000)),
				problem.List("N", problem.Int("values", -100_000, 100_000).Reads(-1_000_000, 1_000_000)),
			},
			Solution: algo.SubsetsWithSum,
			Cases:    subsetCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(s int, values []int) int"},
	}
}
