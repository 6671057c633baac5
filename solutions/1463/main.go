package main

import "fmt"

func toOne(n int) int {
	// dp[1] = 0에서 시작
	dp := make([]int, n+1)
	for i := 2; i <= n; i++ {
		best := dp[i-1]
		if i%2 == 0 {
			best = min(best, dp[i/2])
		}
		if i%3 == 0 {
			best = min(best, dp[i/3])
		}
		dp[i] = best + 1 // 가장 좋은 후보 + 1
	}
	return dp[n] // 답
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(toOne(n))
}
