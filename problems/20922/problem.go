// Package p20922 is the problem "The longest run with few repeats".
package p20922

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
		Number: 20922, English: "The longest run with few repeats", Files: files,
		Spec: problem.Spec{
			Name: "few-repeats", Title: "겹치는 건 싫어", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, most), problem.Int("K", 1, 100)),
				problem.List("N", problem.Int("values", 1, 100_000)),
			},
			Solution: algo.LongestRunWithRepeats,
			Cases:    manyRepeats,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(k int, values []int) (length int)"},
	}
}

const most = 200_000

// manyRepeats draws from so few values that K is reached, in windows both short and long.
func manyRepeats(random *rand.Rand) (cases []string) {
	for _, c := range [][3]int{{12, 1, 5}, {15, 2, 4}, {40, 3, 6}, {1000, 100, 3}, {most, 100, 1300}} {
		cases = append(cases, setter.Line(c[0], c[1])+setter.Line(setter.Draw(random, c[0], 1, c[2])...))
	}
	return cases
}
