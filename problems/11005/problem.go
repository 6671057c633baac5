// Package p11005 is the problem "A number in another base".
package p11005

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
		Number: 11005, English: "A number in another base", Files: files,
		Spec: problem.Spec{
			Name: "to-base", Title: "진법 변환 2", Difficulty: 1, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Line(problem.Int("N", 1, 1_000_000_000), problem.Int("B", 2, 36))},
			Solution: algo.DigitsInBase,
			Cases: func(*rand.Rand) []string {
				return []string{"2 2\n", "9 11\n", "10 11\n", "35 36\n", "36 36\n", "243 3\n", "1000 10\n", "536870912 2\n", "60466176 36\n", "60466175 36\n"}
			},
			Wrong: wrongSolutions(),
		},
	}
}
