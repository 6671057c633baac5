// Package p2293 is the problem "Ways to pay with coins".
package p2293

import (
	"embed"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 2293, English: "Ways to pay with coins", Files: files,
		Spec: problem.Spec{
			Name: "coins", Title: "동전 1", Difficulty: 3,
			Input: []problem.Shape{
				problem.Line(problem.Int("n", 1, 100).Reads(1, 1000), problem.Int("k", 1, 10_000).Reads(1, 100_000)),
				problem.Rows("n", problem.Int("coin", 1, 100_000).Reads(1, 1_000_000)),
			},
			Solution: algo.CoinWays,
			Cases:    coinCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: writeWays, Testable: keepsToStatement},
	}
}

func writeWays(w *format.Writer, q format.Question) error {
	ways, err := algo.CoinWays(q.Numbers[1], q.Tables[0].Cells)
	if err != nil { // the shapes have checked every other limit
		return message.New("too many ways: the answer must be below 2^63 - 1", "방법이 너무 많습니다. 답은 2^63 - 1보다 작아야 합니다")
	}
	w.Ints(ways)
	return nil
}

// keepsToStatement reports whether the coins differ and the answer is below 2^31.
func keepsToStatement(q format.Question) bool {
	coins := q.Tables[0].Cells
	ways, err := algo.CoinWays(q.Numbers[1], coins)
	return err == nil && ways < 1<<31 && len(slices.Compact(slices.Sorted(slices.Values(coins)))) == len(coins)
}
