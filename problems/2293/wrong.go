package p2293

func wrongSolutions() map[string]any {
	return map[string]any{
		"loops swapped":  countOrders,
		"each coin once": payWithEachOnce,
	}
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
