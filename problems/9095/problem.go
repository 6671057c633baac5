// Package p9095 is the problem "Ordered sums of 1, 2, 3 for small n".
package p9095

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
	// The answer is exact, and n = 34 is the last whose count is below the modulus.
	return setter.SumQueries(setter.Definition{
		Number: 9095, English: "Ordered sums of 1, 2, 3 for small n", Files: files,
		Spec: problem.Spec{
			Name: "sums-small", Title: "1, 2, 3 더하기", Difficulty: 1, TimeLimit: time.Second,
			Solution: algo.SumsOrdered,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: setter.CountEach(algo.SumsOrdered), Times: setter.InEveryLanguage(time.Second)},
		Right:  map[string]any{"plain recursion": setter.OrderedSumsRecursively},
	}, 100, 10, 34)
}
