package p1182

import "github.com/algonote/algonote/algo"

func wrongSolutions() map[string]any {
	return map[string]any{
		"the empty subset counted": countsTheEmptySubset,
		"stops at the first hit":   stopsAtTheSum,
	}
}

func countsTheEmptySubset(sum int, values []int) (int, error) {
	ways, err := algo.SubsetsWithSum(sum, values)
	if sum == 0 {
		ways++
	}
	return ways, err
}

func stopsAtTheSum(sum int, values []int) (ways int) {
	for i, value := range values {
		if value == sum {
			ways++
		} else {
			ways += stopsAtTheSum(sum-value, values[i+1:])
		}
	}
	return ways
}
