// Package p15990 is the problem "Sums of 1, 2, 3 with no equal neighbours".
package p15990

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
		Number: 15990, English: "Sums of 1, 2, 3 with no equal neighbours", Files: files,
		Spec: problem.Spec{
			Name: "sums-no-repeat", Title: "1, 2, 3 더하기 5", Difficulty: 3, TimeLimit: time.Second,
			Solution: algo.SumsNoRepeat,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: setter.CountEach(algo.SumsNoRepeat), WarmUp: setter.FillTable(algo.SumsNoRepeat)},
		Right:  map[string]any{"a table": func(n int) int { return setter.Sum(byLastTerm(n)) % setter.Modulus }},
	}, 10_000, 100_000, setter.MaxSum)
}
