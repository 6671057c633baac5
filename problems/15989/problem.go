// Package p15989 is the problem "Sums of 1, 2, 3 ignoring order".
package p15989

import (
	"embed"
	"slices"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/unordered"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.SumQueries(setter.Definition{
		Number: 15989, English: "Sums of 1, 2, 3 ignoring order", Files: files,
		Spec: problem.Spec{
			Name: "sums-unordered", Title: "1, 2, 3 더하기 4", Difficulty: 3, TimeLimit: time.Second,
			Solution: unorderedSums,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: setter.OnTwoCores(writeUnorderedSums), Times: setter.InEveryLanguage(time.Second)},
		Right:  map[string]any{"a table": termByTerm},
	}, 1000, 10_000, setter.MaxSum)
}

// unorderedSums is exact for n below 2^31.
func unorderedSums(n int) int {
	_, count := unordered.Count(n)
	return int(count)
}

func writeUnorderedSums(w *format.Writer, all []int) error {
	// While the counts fit an int, a big.Int for each would cost more than all the rest.
	if slices.Max(all) < 1<<31 {
		var answers [setter.Batch]int
		for ns := range slices.Chunk(all, setter.Batch) {
			for i, n := range ns {
				answers[i] = unorderedSums(n)
			}
			w.Table(answers[:len(ns)], 1)
		}
		return nil
	}
	for _, n := range all {
		count, err := algo.SumsUnordered(n)
		if err != nil {
			return err
		}
		w.Line(count.String())
	}
	return nil
}
