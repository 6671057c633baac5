// Package p1697 is the problem "Hide and seek".
package p1697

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
	const last = 100_000
	return setter.Definition{
		Number: 1697, English: "Hide and seek", Files: files,
		Spec: problem.Spec{
			Name: "hide-and-seek", Title: "숨바꼭질", Difficulty: 3,
			Input:    []problem.Shape{problem.Line(problem.Int("N", 0, last).Reads(0, 10*last), problem.Int("K", 0, last).Reads(0, 10*last))},
			Solution: algo.HideAndSeek,
			Cases: func(random *rand.Rand) (cases []string) {
				for _, ends := range [][]int{
					{1, 2}, {3, 3}, {0, 0}, {0, 1}, {1, 0}, {5, 2}, {4, 7}, {4, 6}, {1, 15}, {3, 22}, {0, 43},
					{0, last}, {last, 0}, {last, last}, {1, last - 1}, {last/2 + 1, last}, {1, 65_535},
				} {
					cases = append(cases, setter.Line(ends...))
				}
				for _, reach := range []int{10, 100, 1000, 10_000, last} {
					cases = append(cases, setter.Line(random.IntN(reach), random.IntN(last+1)))
				}
				return cases
			},
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
		Right: map[string]any{"a call for each place": seekRecursively},
	}
}
