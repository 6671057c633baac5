// Package p1931 is the problem "The most meetings in one room".
package p1931

import (
	"embed"
	"math"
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
		Number: 1931, English: "The most meetings in one room", Files: files,
		Spec: problem.Spec{
			Name: "most-meetings", Title: "회의실 배정", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Int("N", 1, mostMeetings),
				problem.Rows("N", problem.Int("start", 0, math.MaxInt32), problem.Int("end", "start", math.MaxInt32)),
			},
			Solution: algo.MostMeetings,
			Cases:    meetingCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(meetings [][2]int) int"},
	}
}

const mostMeetings = 100_000

func meetingCases(random *rand.Rand) []string {
	const last = math.MaxInt32
	cases := []string{
		"1\n0 0\n", "2\n1 1\n0 1\n", "2\n0 1\n1 1\n", "3\n2 2\n2 2\n2 2\n", "2\n0 2\n1 1\n", "3\n0 3\n2 4\n3 6\n",
		setter.Counted([][]int{{last, last}, {0, last}, {last - 1, last}, {0, last - 1}}),
	}
	for _, n := range setter.ShortLengths() {
		cases = append(cases, setter.Counted(setter.DrawIntervals(random, n, n+2, 0, 4)))
	}
	return append(cases,
		setter.Counted(setter.DrawIntervals(random, mostMeetings, last, 0, 100_000)),
		setter.Counted(setter.DrawIntervals(random, mostMeetings, 50_000, 0, 3)),
	)
}
