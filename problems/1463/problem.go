// Package p1463 is the problem "The fewest steps to one".
package p1463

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
		Number: 1463, English: "The fewest steps to one", Files: files,
		Spec: problem.Spec{
			Name: "to-one", Title: "1로 만들기", Difficulty: 2,
			Input:    []problem.Shape{problem.Int("N", 1, 1_000_000).Reads(1, 1e18)},
			Solution: algo.StepsToOne,
			Cases:    toOneCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}
