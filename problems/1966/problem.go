// Package p1966 is the problem "The printer's queue".
package p1966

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
		Number: 1966, English: "The printer's queue", Files: files,
		Spec: problem.Spec{
			Name: "printer-queue", Title: "프린터 큐", Difficulty: 2,
			Input: []problem.Shape{problem.Tests(problem.Int("T", 1, 100),
				problem.Line(problem.Int("N", 1, 100), problem.Int("M", 0, "N-1")),
				problem.List("N", problem.Int("priorities", 1, 9)),
			)},
			Solution: algo.PrintingTurn,
			Cases:    func(*rand.Rand) []string { return []string{"3\n3 0\n1 2 1\n3 2\n1 2 1\n3 2\n9 9 9\n"} },
			Wrong:    wrongSolutions(),
		},
	}
}
