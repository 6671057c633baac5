package p11000

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"touching counted as overlap": setter.WrongAt("2\n0 1\n1 2\n", assigning(0, 1)),
		"sorted by end":               setter.WrongWithin(6, assigning(1, 0)),
	}
}

// assigning takes the classes in the order of one column. Each gets the room that
// is free first, if a pause has passed there.
func assigning(column, pause int) func([][2]int) int {
	return func(classes [][2]int) int {
		slices.SortStableFunc(classes, func(a, b [2]int) int { return a[column] - b[column] })
		var ends []int
		for _, c := range classes {
			if len(ends) > 0 && ends[0]+pause <= c[0] {
				ends = ends[1:]
			}
			at, _ := slices.BinarySearch(ends, c[1])
			ends = slices.Insert(ends, at, c[1])
		}
		return len(ends)
	}
}
