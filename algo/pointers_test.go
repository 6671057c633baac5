package algo

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestWindowsAgreeWithTryingEveryRun(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 1))
	for range 2000 {
		values, target, k := valuesForRanges(random, random.IntN(10), 0, 4), 1+random.IntN(15), random.IntN(4)
		shortest, longest := 0, 0
		for length := 1; length <= len(values); length++ {
			for start := 0; start+length <= len(values); start++ {
				sum, counts := 0, make([]int, 5)
				for _, value := range values[start : start+length] {
					sum += value
					counts[value]++
				}
				if sum >= target && shortest == 0 {
					shortest = length
				}
				if slices.Max(counts) <= k {
					longest = length
				}
			}
		}
		if got, err := ShortestRunReaching(target, values); got != shortest || err != nil {
			t.Fatalf("%v to %d: %d, %v; want %d", values, target, got, err, shortest)
		}
		if got, err := LongestRunWithRepeats(k, values); got != longest || err != nil {
			t.Fatalf("%v with %d: %d, %v; want %d", values, k, got, err, longest)
		}
	}
	if _, err := ShortestRunReaching(1, []int{-1}); err == nil {
		t.Error("no error for a negative value")
	}
}

func TestPairNearestZeroAgreesWithTryingEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(25, 2))
	for range 2000 {
		values, byGap := valuesForRanges(random, 2+random.IntN(6), -20, 20), make([][][2]int, 41)
		for i, a := range values {
			for _, b := range values[:i] {
				gap := max(a+b, -a-b)
				byGap[gap] = append(byGap[gap], [2]int{min(a, b), max(a, b)})
			}
		}
		best := byGap[slices.IndexFunc(byGap, func(pairs [][2]int) bool { return pairs != nil })]
		if got, err := PairNearestZero(values); err != nil || !slices.Contains(best, got) {
			t.Fatalf("%v: %v, %v; want one of %v", values, got, err, best)
		}
	}
	if _, err := PairNearestZero([]int{1}); err == nil {
		t.Error("no error for one value")
	}
}
