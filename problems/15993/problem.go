// Package p15993 is the problem "Sums of 1, 2, 3 with an odd or even number of terms".
package p15993

import (
	"embed"
	"slices"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.SumQueries(setter.Definition{
		Number: 15993, English: "Sums of 1, 2, 3 with an odd or even number of terms", Files: files,
		Spec: problem.Spec{
			Name: "sums-parity", Title: "1, 2, 3 더하기 8", Difficulty: 3, TimeLimit: time.Second,
			Solution: algo.SumsParity,
			Print:    func(w *format.Writer, odd, even int) { w.Ints(odd, even) },
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{
			Signature: "func(n int) (odd, even int)",
			Answer:    setter.OnTwoCores(writeParitySums), WarmUp: setter.FillTable(algo.SumsOrdered),
		},
		Right: map[string]any{"two tables": parity[int]},
	}, 10_000, 100_000, setter.MaxSum)
}

func writeParitySums(w *format.Writer, all []int) error {
	var answers [2 * setter.Batch]int
	for ns := range slices.Chunk(all, setter.Batch) {
		for i, n := range ns {
			var err error
			if answers[2*i], answers[2*i+1], err = algo.SumsParity(n); err != nil {
				return err
			}
		}
		w.Table(answers[:2*len(ns)], 2)
	}
	return nil
}
