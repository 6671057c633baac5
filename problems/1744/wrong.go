package p1744

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"ones paired": setter.WrongWithin(2, pairsOnes),
		"zeros dropped": setter.WrongWithin(2, func(values []int) (int, error) {
			return algo.LargestPairedSum(slices.DeleteFunc(values, func(value int) bool { return value == 0 }))
		}),
		"negatives paired from zero outwards": setter.WrongWithin(3, pairsNegativesFromZero),
	}
}

// inPairs multiplies the first two, the next two and so on.
func inPairs(values []int) (sum int) {
	for ; len(values) > 1; values = values[2:] {
		sum += values[0] * values[1]
	}
	return sum + setter.Sum(values)
}

// splitAt returns the values below a limit in rising order, and the others in falling order.
func splitAt(limit int, values []int) (below, others []int) {
	slices.Sort(values)
	at, _ := slices.BinarySearch(values, limit)
	slices.Reverse(values[at:])
	return values[:at], values[at:]
}

func pairsOnes(values []int) int {
	below, others := splitAt(1, values)
	return inPairs(below) + inPairs(others)
}

func pairsNegativesFromZero(values []int) (int, error) {
	below, others := splitAt(1, values)
	slices.Reverse(below)
	sum, err := algo.LargestPairedSum(others)
	return inPairs(below) + sum, err
}
