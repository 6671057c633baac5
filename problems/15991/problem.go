// Package p15991 is the problem "Palindromic sums of 1, 2, 3".
package p15991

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
	return setter.SumQueries(setter.Definition{
		Number: 15991, English: "Palindromic sums of 1, 2, 3", Files: files,
		Spec: problem.Spec{
			Name: "sums-palindromic", Title: "1, 2, 3 더하기 6", Difficulty: 3, TimeLimit: time.Second,
			Solution: algo.SumsPalindromic,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: setter.CountEach(algo.SumsPalindromic)},
		Right:  map[string]any{"halves": palindromes},
	}, 10_000, 100_000, setter.MaxSum)
}
