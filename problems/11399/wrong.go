package p11399

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"only the last finishing time": setter.WrongAt("2\n1 1\n", setter.Sum[int]),
		"the order as given":           setter.WrongWithin(2, totalInOrder),
		"the longest first": setter.WrongWithin(2, func(times []int) int {
			slices.Sort(times)
			slices.Reverse(times)
			return totalInOrder(times)
		}),
	}
}

func totalInOrder(times []int) (total int) {
	for i, time := range times {
		total += time * (len(times) - i)
	}
	return total
}
