// Package p19951 is the problem "Additions to ranges".
package p19951

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 19951, English: "Additions to ranges", Files: files,
		Spec: problem.Spec{
			Name: "range-additions", Title: "태상이의 훈련소 생활", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, most), problem.Int("M", 1, most)),
				problem.List("N", problem.Int("heights", -10_000, 10_000)),
				problem.Rows("M", problem.Int("a", 1, "N"), problem.Int("b", "a", "N"), problem.Int("k", -100, 100)),
			},
			Solution: algo.AddToRanges,
			Cases:    longOrders,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(heights []int, orders [][3]int) (finalHeights []int)"},
	}
}

const most = 100_000

// longOrders differ from each other, so that they cannot be merged.
func longOrders(random *rand.Rand) []string {
	orders := make([][]int, most)
	for i := range orders {
		orders[i] = []int{setter.Between(random, 1, 1000), setter.Between(random, most-1000, most), setter.Between(random, -100, 10)}
	}
	return []string{setter.Line(most, most) + setter.Line(setter.Draw(random, most, -10_000, 10_000)...) + setter.Rows(orders)}
}
