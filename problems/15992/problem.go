// Package p15992 is the problem "Sums of 1, 2, 3 with exactly m terms".
package p15992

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
	return setter.TermQueries(setter.Definition{
		Number: 15992, English: "Sums of 1, 2, 3 with exactly m terms", Files: files,
		Spec: problem.Spec{
			Name: "sums-of-terms", Title: "1, 2, 3 더하기 7", Difficulty: 3, TimeLimit: time.Second / 4,
			Wrong: wrongSolutions(),
		},
		Right: map[string]any{"a table": func(n, m int) int { return setter.SumsByTerms[int](n)[m] }},
	}, algo.SumsOfTerms)
}
