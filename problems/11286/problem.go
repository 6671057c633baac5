// Package p11286 is the problem "A heap by absolute value".
package p11286

import (
	"embed"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 11286, English: "A heap by absolute value", Files: files,
		Spec: problem.Spec{
			Name: "absolute-heap", Title: "절댓값 힙", Difficulty: 3, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Int("N", 1, mostCommands), problem.Rows("N", problem.Int("commands", -furthest, furthest))},
			Solution: algo.AbsoluteHeapPops,
			Print:    func(w *format.Writer, popped []int) { w.Table(popped, 1) },
			Cases:    commandCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

const mostCommands, furthest = 100_000, math.MaxInt32

func commandCases(random *rand.Rand) (cases []string) {
	add := func(parts ...[]int) { cases = append(cases, setter.CountedColumn(slices.Concat(parts...))) }
	pops := func(count int) []int { return make([]int, count) }
	add(pops(1))
	add([]int{1, -1, 0})
	add([]int{-1, 1, 0})
	add([]int{2, 2}, pops(3))
	add([]int{furthest, -furthest, furthest - 1, 1 - furthest, -furthest, furthest}, pops(7))
	for _, n := range setter.ShortLengths() {
		add(setter.Draw(random, n, -3, 3), pops(1+n/2))
	}
	add(setter.Draw(random, mostCommands*6/10, -furthest, furthest), pops(mostCommands*4/10))
	mixed := setter.Draw(random, mostCommands, -1000, 1000)
	for i := range mixed {
		if random.IntN(3) == 0 {
			mixed[i] = 0
		}
	}
	add(mixed)
	return cases
}
