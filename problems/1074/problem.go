// Package p1074 is the problem "A cell's turn in Z order".
package p1074

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1074, English: "A cell's turn in Z order", Files: files,
		Spec: problem.Spec{
			Name: "z-order", Title: "Z", Difficulty: 3, TimeLimit: time.Second / 2,
			Input: []problem.Shape{problem.Line(
				problem.Int("N", 1, 15).Reads(1, 31), problem.Int("r", 0, "1<<N - 1"), problem.Int("c", 0, "1<<N - 1"))},
			Solution: algo.ZOrder,
			Cases: func(random *rand.Rand) []string {
				var cases []string
				for _, n := range []int{2, 3, 8, 15} {
					half := 1 << (n - 1)
					cases = append(cases, setter.Line(n, half-1, half), setter.Line(n, half, half-1), setter.Line(n, half, half),
						setter.Line(n, random.IntN(2*half), random.IntN(2*half)))
				}
				return cases
			},
			Wrong: wrongSolutions(),
		},
		// With the usual allowances, visiting every cell would pass.
		Tuning: setter.Tuning{Times: setter.Times{
			setter.Go: time.Second / 2, setter.Java: 600 * time.Millisecond, setter.Python: time.Second, setter.JavaScript: time.Second,
		}},
	}
}
