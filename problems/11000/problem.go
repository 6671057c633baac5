// Package p11000 is the problem "The fewest classrooms".
package p11000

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
		Number: 11000, English: "The fewest classrooms", Files: files,
		Spec: problem.Spec{
			Name: "fewest-rooms", Title: "강의실 배정", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Int("N", 1, mostClasses),
				problem.Rows("N", problem.Int("S", 0, lastMoment-1), problem.Int("T", "S+1", lastMoment)),
			},
			Solution: algo.FewestRooms,
			Cases:    timetables, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(classes [][2]int) int", Times: setter.Times{setter.Python: 8 * time.Second}},
	}
}

const mostClasses, lastMoment = 200_000, 1_000_000_000

func timetables(random *rand.Rand) []string {
	cases := []string{
		"2\n0 1\n1 2\n", "2\n0 1\n0 1\n", "3\n0 1\n0 1\n1 2\n", "4\n0 1\n0 2\n2 3\n1 4\n",
		setter.Counted([][]int{{0, lastMoment}, {lastMoment - 1, lastMoment}, {0, lastMoment - 1}}),
	}
	for _, n := range setter.ShortLengths() {
		cases = append(cases, setter.Counted(setter.DrawIntervals(random, n, n+2, 1, 4)))
	}
	return append(cases,
		setter.Counted(setter.DrawIntervals(random, mostClasses/10, 1000, 1, 30)),
		setter.Counted(setter.DrawIntervals(random, mostClasses, lastMoment, lastMoment/4, lastMoment/2)),
	)
}
