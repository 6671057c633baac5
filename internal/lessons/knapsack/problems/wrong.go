package problems

import "slices"

// The usual mistakes, which the cases must reject.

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

func countOrders(amount int, coins []int) int {
	dp := make([]int, amount+1)
	dp[0] = 1
	for sum := range dp {
		for _, coin := range coins {
			if coin <= sum {
				dp[sum] += dp[sum-coin]
			}
		}
	}
	return dp[amount]
}

func payWithEachOnce(amount int, coins []int) int {
	dp := make([]int, amount+1)
	dp[0] = 1
	for _, coin := range coins {
		for sum := amount; sum >= coin; sum-- {
			dp[sum] += dp[sum-coin]
		}
	}
	return dp[amount]
}
