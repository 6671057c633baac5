// Package p2805 is the problem "Cutting trees".
package p2805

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
		Number: 2805, English: "Cutting trees", Files: files,
		Spec: problem.Spec{
			Name: "cut-trees", Title: "나무 자르기", Difficulty: 2,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, 1_000_000).Reads(1, 5_000_000), problem.Int("M", 1, 2_000_000_000).Reads(1, 20_000_000_000)),
				problem.List("N", problem.Int("trees", 0, 1_000_000_000).Reads(0, 10_000_000_000)),
			},
			Solution: algo.SawHeight,
			Valid:    setter.AddsUpTo("M"),
			Cases:    treeCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}
