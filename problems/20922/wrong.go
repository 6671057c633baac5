package p20922

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"starts afresh at a repeat": setter.WrongWithin(6, startsAfresh),
		"fewer than K times":        setter.WrongAt("1 1\n1\n", func(k int, values []int) (int, error) { return algo.LongestRunWithRepeats(k-1, values) }),
	}
}

func startsAfresh(k int, values []int) (best int) {
	counts, left := map[int]int{}, 0
	for right, value := range values {
		if counts[value]++; counts[value] > k {
			counts, left = map[int]int{value: 1}, right
		}
		best = max(best, right-left+1)
	}
	return best
}
