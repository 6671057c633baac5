// Package p16234 is the problem "Migration".
package p16234

import (
	"embed"
	"math/rand/v2"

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
		Number: 16234, English: "Migration", Files: files,
		Spec: problem.Spec{
			Name: "migration", Title: "인구 이동", Difficulty: 4, MemoryLimit: 512,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, 50), problem.Int("L", 1, 100), problem.Int("R", "L", 100)),
				problem.Grid("N", "N", problem.Int("land", 0, 100)),
			},
			Solution: algo.MigrationDays, Cases: slowLands,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(low, high int, land [][]int) int"},
	}
}

// slowLands take many days: few borders open at first, and each opens others.
func slowLands(random *rand.Rand) []string {
	cases := []string{"2 100 100\n0 100\n100 0\n"}
	for _, plan := range [][3]int{{4, 5, 25}, {5, 1, 20}, {8, 1, 15}, {20, 2, 12}, {50, 1, 8}, {50, 3, 14}} {
		land := grid.Of(plan[0], plan[0], func(int, int) int { return random.IntN(101) })
		cases = append(cases, setter.Line(plan[:]...)+setter.Rows(land))
	}
	return append(cases, setter.Line(corridorSide, 1, 1)+setter.Rows(grid.Of(corridorSide, corridorSide, corridor)))
}

// On the largest land, the corridor would keep a plain Python solution past its time limit.
const corridorSide = 25

// corridor winds between walls of 100, and the 0 at its start moves one cell along it each day.
func corridor(r, c int) int {
	switch {
	case r == 0 && c == 0:
		return 0
	case r%2 == 0, r%4 == 1 && c == corridorSide-1, r%4 == 3 && c == 0:
		return 1
	}
	return 100
}
