// Package p4485 is the problem "The cheapest way through a cave".
package p4485

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 4485, English: "The cheapest way through a cave", Files: files,
		Spec: problem.Spec{
			Name: "cheapest-crossing", Title: "녹색 옷 입은 애가 젤다지?", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{problem.Total(problem.Tests(problem.Int("T", 1, 100).Until("0"),
				problem.Int("N", 2, mostRows),
				problem.Grid("N", "N", problem.Int("cave", 0, 9)),
			), "N*N", 100_000)},
			Solution: algo.CheapestCrossing,
			Prefix:   "Problem %d: ",
			Cases:    windingCaves,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(cave [][]int) (cost int)"},
	}
}

const mostRows = 125

// windingCaves have a cheap way that turns back to the left, and then one that turns upwards.
func windingCaves(random *rand.Rand) (cases []string) {
	for _, n := range []int{5, 9, mostRows} {
		cave := grid.Of(n, n, func(r, c int) int {
			if r%2 == 0 || r%4 == 1 && c == n-1 || r%4 == 3 && c == 0 {
				return random.IntN(50) / 49
			}
			return 9
		})
		cases = append(cases, setter.Counted(cave)+setter.Counted(grid.Of(n, n, func(r, c int) int { return cave[c][r] }))+"0\n")
	}
	return cases
}
