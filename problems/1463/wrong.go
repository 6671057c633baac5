package p1463

func wrongSolutions() map[string]any {
	return map[string]any{
		"greedy":             divideGreedily,
		"one division tried": tryOneDivision,
	}
}

func divideGreedily(n int) (steps int) {
	for ; n > 1; steps++ {
		switch {
		case n%3 == 0:
			n /= 3
		case n%2 == 0:
			n /= 2
		default:
			n--
		}
	}
	return steps
}

func tryOneDivision(n int) int {
	dp := make([]int, n+1)
	for i := 2; i <= n; i++ {
		if dp[i] = dp[i-1] + 1; i%3 == 0 {
			dp[i] = min(dp[i], dp[i/3]+1)
		} else if i%2 == 0 {
			dp[i] = min(dp[i], dp[i/2]+1)
		}
	}
	return dp[n]
}
