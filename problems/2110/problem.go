// Package p2110 is the problem "Spacing routers".
package p2110

import (
	"embed"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

const mostHouses, farthest = 200_000, 1_000_000_000

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 2110, English: "Spacing routers", Files: files,
		Spec: problem.Spec{
			Name: "routers", Title: "공유기 설치", Difficulty: 4,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 2, mostHouses), problem.Int("C", 2, "N")),
				problem.Rows("N", problem.Int("x", 0, farthest)),
			},
			Solution: algo.RouterGap,
			Cases:    houseCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(c int, houses []int) int", Testable: allDiffer},
	}
}

// allDiffer stands in for problem.Distinct, which would take a third of solve's time.
func allDiffer(q format.Question) bool {
	houses := slices.Sorted(slices.Values(q.Tables[0].Cells))
	return len(slices.Compact(houses)) == len(houses)
}

func houseCases(random *rand.Rand) (cases []string) {
	add := func(routers int, houses ...int) {
		cases = append(cases, setter.Line(len(houses), routers)+setter.Rows(slices.Collect(slices.Chunk(houses, 1))))
	}
	// spread puts one house in each of count stretches of the road, in any order.
	spread := func(count int) []int {
		houses := random.Perm(count)
		for i := range houses {
			houses[i] = houses[i]*(farthest/count) + random.IntN(farthest/count)
		}
		return houses
	}
	add(2, 0, 1)
	add(2, 5, 2)
	add(3, 0, 1, 2)
	add(4, 8, 0, 4, 2, 6)
	for n := 3; n <= 14; n++ {
		add(setter.Between(random, 2, n), random.Perm(4 * n)[:n]...)
	}
	add(2, farthest, 0)
	add(3, farthest, 0, farthest-1)
	add(30, spread(1000)...)
	add(7, spread(mostHouses)...)
	add(mostHouses, spread(mostHouses)...)
	return cases
}
