// Package p15649 is the problem "Sequences without repeats".
package p15649

import (
	"embed"
	"math/rand/v2"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 15649, English: "Sequences without repeats", Files: files,
		Spec: problem.Spec{
			Name: "permutations", Title: "N과 M (1)", Difficulty: 1,
			Input:    []problem.Shape{problem.Line(problem.Int("N", 1, 8).Reads(1, 9), problem.Int("M", 1, "N"))},
			Solution: algo.Permutations, ExactLines: true,
			Cases: func(*rand.Rand) (cases []string) {
				for _, n := range []int{1, 2, 3, 4, 8} {
					for m := 1; m <= n; m++ {
						cases = append(cases, setter.Line(n, m))
					}
				}
				return cases
			},
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: writeSequences},
	}
}

func writeSequences(w *format.Writer, q format.Question) error {
	sequences, err := algo.Permutations(q.Numbers[0], q.Numbers[1])
	w.Rows(sequences)
	return err
}
