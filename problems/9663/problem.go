// Package p9663 is the problem "N queens".
package p9663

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
		Number: 9663, English: "N queens", Files: files,
		Spec: problem.Spec{
			Name: "queens", Title: "N-Queen", Difficulty: 4, TimeLimit: 10 * time.Second,
			Input:     []problem.Shape{problem.Int("N", 1, 14).Reads(1, 16)},
			Solution:  algo.Queens,
			Cases:     func(*rand.Rand) []string { return setter.Lines(setter.UpTo(14)) },
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
	}
}
