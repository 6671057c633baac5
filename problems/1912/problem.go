// Package p1912 is the problem "The largest sum of a run".
package p1912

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

const mostValues = 100_000

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1912, English: "The largest sum of a run", Files: files,
		Spec: problem.Spec{
			Name: "largest-run", Title: "연속합", Difficulty: 2, TimeLimit: time.Second / 2,
			Input: []problem.Shape{
				problem.Int("n", 1, mostValues),
				problem.List("n", problem.Int("a", -1000, 1000)),
			},
			Solution: algo.LargestRunSum,
			Cases:    sequenceCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

func sequenceCases(random *rand.Rand) (cases []string) {
	add := func(values ...int) { cases = append(cases, setter.Line(len(values))+setter.Line(values...)) }
	add(-1000)
	add(0)
	add(2, -1)
	add(2, -1, 2)
	add(-3, 0, -1)
	add(-5, -2, -2, 7)
	for n := 2; n <= 13; n++ {
		add(setter.Draw(random, n, -9, 9)...)
	}
	add(setter.Draw(random, 1000, -1000, -2)...)
	add(setter.Draw(random, mostValues, -1000, 1000)...)
	add(slices.Repeat([]int{1000}, mostValues)...)
	return cases
}
