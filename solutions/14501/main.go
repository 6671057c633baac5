package main

import "fmt"

func bestPay(jobs [][2]int) int {
	n := len(jobs)
	// dp[i]: i일부터 벌 수 있는 최대 보수 (0일부터 셈)
	dp := make([]int, n+1)
	for i := n - 1; i >= 0; i-- {
		days, pay := jobs[i][0], jobs[i][1]
		dp[i] = dp[i+1] // 맡지 않는 경우
		if i+days <= n {
			dp[i] = max(dp[i], pay+dp[i+days])
		}
	}
	return dp[0]
}

func main() {
	var n int
	fmt.Scan(&n)
	jobs := make([][2]int, n)
	for i := range jobs {
		fmt.Scan(&jobs[i][0], &jobs[i][1])
	}
	fmt.Println(bestPay(jobs))
}
