// Package p2579 is the problem "Climbing stairs".
package p2579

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
		Number: 2579, English: "Climbing stairs", Files: files,
		Spec: problem.Spec{
			Name: "stairs", Title: "계단 오르기", Difficulty: 2,
			Input: []problem.Shape{
				problem.Int("n", 1, 300).Reads(1, 3000),
				problem.Rows("n", problem.Int("score", 1, 10_000).Reads(1, 100_000)),
			},
			Solution: algo.ClimbStairs,
			Wrong:    wrongSolutions(),
		},
	}
}
