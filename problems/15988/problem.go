// Package p15988 is the problem "Ordered sums of 1, 2, 3".
package p15988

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
		Number: 15988, English: "Ordered sums of 1, 2, 3", Files: files,
		Spec: problem.Spec{
			Name: "sums-ordered", Title: "1, 2, 3 더하기 3", Difficulty: 2, TimeLimit: time.Second,
			Solution: algo.SumsOrdered,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: setter.CountEach(algo.SumsOrdered)},
		Right:  map[string]any{"a table": func(n int) int { return setter.OrderedSums(n)[n] }, "a deep memo": memoised},
	}, 10_000, 1_000_000, setter.MaxSum)
}
