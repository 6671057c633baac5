// Package p1715 is the problem "Merging piles of cards".
package p1715

import (
	"embed"
	"math/rand/v2"
	"slices"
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
		Number: 1715, English: "Merging piles of cards", Files: files,
		Spec: problem.Spec{
			Name: "merge-piles", Title: "카드 정렬하기", Difficulty: 4, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Int("N", 1, mostPiles), problem.Rows("N", problem.Int("sizes", 1, largestPile))},
			Solution: algo.LeastMergeCost,
			Cases:    pileCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Times: setter.Times{setter.Python: 8 * time.Second}},
	}
}

const mostPiles, largestPile = 100_000, 1000

func pileCases(random *rand.Rand) []string {
	cases := []string{setter.CountedColumn([]int{largestPile}), setter.CountedColumn([]int{1, 1, 1, 1})}
	for _, n := range setter.ShortLengths() {
		cases = append(cases, setter.CountedColumn(setter.Draw(random, n, 1, 9)))
	}
	return append(cases,
		setter.CountedColumn([]int{512, 1, 256, 1, 128, 2, 64, 4, 32, 8, 16}),
		setter.CountedColumn(setter.Draw(random, mostPiles, 1, largestPile)),
		setter.CountedColumn(slices.Repeat([]int{largestPile}, mostPiles)),
	)
}
