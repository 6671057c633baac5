// Package p11659 is the problem "Sums of ranges".
package p11659

import (
	"embed"
	"math/rand/v2"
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
	return setter.Definition{
		Number: 11659, English: "Sums of ranges", Files: files,
		Spec: problem.Spec{
			Name: "range-sums", Title: "구간 합 구하기 4", Difficulty: 2, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, most), problem.Int("M", 1, most)),
				problem.List("N", problem.Int("values", 1, 1000)),
				problem.Rows("M", problem.Int("i", 1, "N"), problem.Int("j", "i", "N")),
			},
			Solution: algo.RangeSums,
			Print:    func(w *format.Writer, sums []int) { w.Table(sums, 1) },
			Cases:    longRanges,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(values []int, ranges [][2]int) (sums []int)"},
	}
}

const most = 100_000

// longRanges differ from each other, so that remembering answers does not help.
func longRanges(random *rand.Rand) []string {
	ranges := make([][]int, most)
	for i := range ranges {
		ranges[i] = []int{setter.Between(random, 1, 1000), setter.Between(random, most-1000, most)}
	}
	return []string{setter.Line(most, most) + setter.Line(setter.Draw(random, most, 900, 1000)...) + setter.Rows(ranges)}
}
