package p18870

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"repeats counted": setter.WrongWithin(3, func(values []int) []int { return placesIn(slices.Sorted(slices.Values(values)), values) }),
		"printed in sorted order": setter.WrongWithin(2, func(values []int) []int {
			slices.Sort(values)
			return placesIn(slices.Compact(slices.Clone(values)), values)
		}),
	}
}

func placesIn(sorted, values []int) []int {
	for i, value := range values {
		values[i], _ = slices.BinarySearch(sorted, value)
	}
	return values
}
