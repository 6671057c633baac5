package p1931

import (
	"cmp"
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the earliest start first":    setter.WrongWithin(3, taking(0, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })),
		"sorted by end alone":         setter.WrongAt("2\n1 1\n0 1\n", taking(0, func(a, b [2]int) int { return a[1] - b[1] })),
		"touching counted as overlap": setter.WrongWithin(2, taking(1, func(a, b [2]int) int { return cmp.Or(a[1]-b[1], a[0]-b[0]) })),
	}
}

// taking goes through the meetings in an order, and leaves a pause after each that it takes.
func taking(pause int, order func(a, b [2]int) int) func([][2]int) int {
	return func(meetings [][2]int) (count int) {
		slices.SortStableFunc(meetings, order)
		free := 0
		for _, m := range meetings {
			if m[0] >= free {
				count, free = count+1, m[1]+pause
			}
		}
		return count
	}
}
