// Package p16195 is the problem "Sums of 1, 2, 3 with at most m terms".
package p16195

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
		Number: 16195, English: "Sums of 1, 2, 3 with at most m terms", Files: files,
		Spec: problem.Spec{
			Name: "sums-up-to-terms", Title: "1, 2, 3 더하기 9", Difficulty: 3, TimeLimit: time.Second,
			Wrong: wrongSolutions(),
		},
		Right: map[string]any{"a table": func(n, m int) int { return setter.Sum(setter.SumsByTerms[int](n)[:m+1]) % setter.Modulus }},
	}, algo.SumsUpToTerms)
}
