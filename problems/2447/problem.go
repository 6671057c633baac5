// Package p2447 is the problem "A carpet of stars".
package p2447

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
		Number: 2447, English: "A carpet of stars", Files: files,
		Spec: problem.Spec{
			Name: "stars", Title: "별 찍기 - 10", Difficulty: 3,
			Input:      []problem.Shape{problem.Int("N", 3, 2187).PowerOf(3).Reads(1, 19_683)},
			Solution:   algo.Stars,
			ExactLines: true,
			Cases: func(*rand.Rand) []string {
				var cases []string
				for n := 3; n <= 2187; n *= 3 {
					cases = append(cases, setter.Line(n))
				}
				return cases
			},
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
	}
}
