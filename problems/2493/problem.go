// Package p2493 is the problem "The nearest taller tower".
package p2493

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
		Number: 2493, English: "The nearest taller tower", Files: files,
		Spec: problem.Spec{
			Name: "towers", Title: "탑", Difficulty: 3, TimeLimit: 1500 * time.Millisecond,
			Input:    []problem.Shape{problem.Int("N", 1, mostTowers), problem.Distinct(problem.List("N", problem.Int("heights", 1, tallest)))},
			Solution: algo.NearestTallerOnLeft,
			Cases:    skylines, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

const mostTowers, tallest = 500_000, 100_000_000

func skylines(random *rand.Rand) (cases []string) {
	add := func(heights ...int) { cases = append(cases, setter.CountedLine(heights)) }
	shuffled := func(n int) []int {
		heights := setter.UpTo(n)
		random.Shuffle(n, func(i, j int) { heights[i], heights[j] = heights[j], heights[i] })
		return heights
	}
	add(2, 1, 3)
	add(3, 2, 1)
	add(tallest-1, 1, tallest, 2)
	for _, n := range setter.ShortLengths() {
		add(shuffled(n)...)
	}
	add(shuffled(mostTowers / 10)...)
	// A valley: the stack grows deep, and each tower of the far side sees a long way back.
	valley := make([]int, mostTowers)
	for i := range valley {
		valley[i] = max(mostTowers-2*i, 2*i-mostTowers+1)
	}
	valley[0] = tallest
	add(valley...)
	return cases
}
