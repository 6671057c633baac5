package main

import "fmt"

func fill(a, b string) [][]int {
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
	return dp
}

func traceback(dp [][]int, a, b string) string {
	i, j, common := len(a), len(b), ""
	for i > 0 && j > 0 {
		if a[i-1] == b[j-1] { // 짝지은 글자
			common = a[i-1:i] + common
			i, j = i-1, j-1
		} else if dp[i-1][j] >= dp[i][j-1] {
			i--
		} else {
			j--
		}
	}
	return common
}

func main() {
	var a, b string
	fmt.Scan(&a, &b)
	fmt.Println(len(traceback(fill(a, b), a, b)))
}
