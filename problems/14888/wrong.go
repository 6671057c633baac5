package p14888

import (
	"math"

	"github.com/algonote/algonote/algo"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"division rounded down":      dividesDownwards,
		"a maximum that starts at 0": startsAtZero,
	}
}

func dividesDownwards(numbers, counts []int) (largest, smallest int) {
	if len(numbers) == 1 {
		return numbers[0], numbers[0]
	}
	a, b := numbers[0], numbers[1]
	largest, smallest = math.MinInt, math.MaxInt
	for op, value := range []int{a + b, a - b, a * b, int(math.Floor(float64(a) / float64(b)))} {
		if counts[op] > 0 {
			counts[op]--
			high, low := dividesDownwards(append([]int{value}, numbers[2:]...), counts)
			largest, smallest = max(largest, high), min(smallest, low)
			counts[op]++
		}
	}
	return largest, smallest
}

func startsAtZero(numbers, counts []int) (largest, smallest int, err error) {
	largest, smallest, err = algo.InsertOperators(numbers, counts)
	return max(0, largest), smallest, err
}
