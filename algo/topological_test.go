package algo

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTopologicalOrderAndFinishAgreeWithRunningTheClock(t *testing.T) {
	random := rand.New(rand.NewPCG(28, 2))
	for range 1000 {
		n := 1 + random.IntN(6)
		durations, rules, goal := valuesForRanges(random, n, 0, 3), make([][2]int, random.IntN(n+2)), 1+random.IntN(n)
		for i := range rules {
			rules[i] = [2]int{1 + random.IntN(n), 1 + random.IntN(n)}
		}
		ends := map[int]int{}
		for now := range 3*n + 1 {
			for turn := range n * n { // jobs of no duration follow each other at once
				job := 1 + turn%n
				_, hasStarted := ends[job]
				if !hasStarted && !slices.ContainsFunc(rules, func(rule [2]int) bool {
					end, found := ends[rule[0]]
					return rule[1] == job && (!found || end > now)
				}) {
					ends[job] = now + durations[job-1]
				}
			}
		}
		isPossible := len(ends) == n
		if got, err := EarliestFinish(durations, rules, goal); isPossible != (err == nil) || isPossible && got != ends[goal] {
			t.Fatalf("%v, %v, job %d: %d, %v; want %d", durations, rules, goal, got, err, ends[goal])
		}
		order, err := TopologicalOrder(n, rules)
		isBroken := func(rule [2]int) bool { return slices.Index(order, rule[0]) >= slices.Index(order, rule[1]) }
		if isPossible != (err == nil) || isPossible && (len(slices.Compact(slices.Sorted(slices.Values(order)))) != n || slices.ContainsFunc(rules, isBroken)) {
			t.Fatalf("%d nodes, %v: %v, %v", n, rules, order, err)
		}
	}
}
