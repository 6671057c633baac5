// Package p11399 is the problem "The line at a cash machine".
package p11399

import (
	"embed"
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
		Number: 11399, English: "The line at a cash machine", Files: files,
		Spec: problem.Spec{
			Name: "cash-machine", Title: "ATM", Difficulty: 1, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Int("N", 1, 1000), problem.List("N", problem.Int("times", 1, 1000))},
			Solution: algo.LeastTotalWait,
			Wrong:    wrongSolutions(),
		},
	}
}
