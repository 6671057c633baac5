package p12865

import "slices"

func wrongSolutions() map[string]any {
	return map[string]any{
		"an exact fit refused":       packBelow,
		"greedy by value for weight": packGreedily,
		"one row walked upwards":     packUpwards,
	}
}

func packGreedily(capacity int, items [][2]int) (total int) {
	slices.SortStableFunc(items, func(a, b [2]int) int { return b[1]*a[0] - a[1]*b[0] })
	for _, item := range items {
		if item[0] <= capacity {
			capacity, total = capacity-item[0], total+item[1]
		}
	}
	return total
}

func packUpwards(capacity int, items [][2]int) int {
	dp := make([]int, capacity+1)
	for _, item := range items {
		for w := item[0]; w <= capacity; w++ {
			dp[w] = max(dp[w], dp[w-item[0]]+item[1])
		}
	}
	return dp[capacity]
}

func packBelow(capacity int, items [][2]int) int {
	dp := make([]int, capacity+1)
	for _, item := range items {
		for w := capacity; w > item[0]; w-- {
			dp[w] = max(dp[w], dp[w-item[0]]+item[1])
		}
	}
	return dp[capacity]
}
