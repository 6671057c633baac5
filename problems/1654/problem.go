// Package p1654 is the problem "Cutting cables".
package p1654

import (
	"embed"
	"math"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1654, English: "Cutting cables", Files: files,
		Spec: problem.Spec{
			Name: "cut-cables", Title: "랜선 자르기", Difficulty: 2,
			Input: []problem.Shape{
				problem.Line(problem.Int("K", 1, 10_000).Reads(1, 100_000), problem.Int("N", "K", 1_000_000).Reads(1, 10_000_000)),
				problem.Rows("K", problem.Int("cables", 1, math.MaxInt32)),
			},
			Solution: algo.CableLength,
			Valid:    setter.AddsUpTo("N"),
			Cases:    cableCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}
