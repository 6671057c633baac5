package main

import "fmt"

func lcs(a, b string) int {
	n, m := len(a), len(b)
	dp := make([][]int, n+1)
	for i := range dp {
		dp[i] = make([]int, m+1) // 0행과 0열은 0
	}
	for i := 1; i <= n; i++ {
		for j := 1; j <= m; j++ {
			if a[i-1] == b[j-1] {
				// 같으면 짝짓기
				dp[i][j] = dp[i-1][j-1] + 1
			} else {
				// 다르면 한쪽 버리기
				dp[i][j] = max(dp[i-1][j], dp[i][j-1])
			}
		}
	}
	return dp[n][m] // 마지막 칸이 답
}

func main() {
	var a, b string
	fmt.Scan(&a, &b)
	fmt.Println(lcs(a, b))
}
