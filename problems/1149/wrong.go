package p1149

func wrongSolutions() map[string]any {
	return map[string]any{
		"greedy":                   paintGreedily,
		"the row updated in place": updatesInPlace,
	}
}

func paintGreedily(costs [][3]int) (total int) {
	previous := -1
	for _, cost := range costs {
		chosen := -1
		for colour := range cost {
			if colour != previous && (chosen < 0 || cost[colour] < cost[chosen]) {
				chosen = colour
			}
		}
		previous, total = chosen, total+cost[chosen]
	}
	return total
}

func updatesInPlace(costs [][3]int) int {
	dp := costs[0]
	for _, cost := range costs[1:] {
		for colour := range dp {
			dp[colour] = cost[colour] + min(dp[(colour+1)%3], dp[(colour+2)%3])
		}
	}
	return min(dp[0], dp[1], dp[2])
}
