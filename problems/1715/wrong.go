package p1715

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"sorted only once":            setter.WrongAt("4\n1\n1\n1\n1\n", sortsOnce),
		"a lone pile counted":         setter.WrongAt("1\n1\n", countsALonePile),
		"merged piles go to the back": setter.WrongWithin(4, usesAPlainQueue),
	}
}

func sortsOnce(sizes []int) (cost int) {
	slices.Sort(sizes)
	merged := sizes[0]
	for _, size := range sizes[1:] {
		merged += size
		cost += merged
	}
	return cost
}

func countsALonePile(sizes []int) (int, error) {
	if len(sizes) == 1 {
		return sizes[0], nil
	}
	return algo.LeastMergeCost(sizes)
}

func usesAPlainQueue(sizes []int) (cost int) {
	for slices.Sort(sizes); len(sizes) > 1; {
		merged := sizes[0] + sizes[1]
		cost, sizes = cost+merged, append(sizes[2:], merged)
	}
	return cost
}
