package main

import (
	"bufio"
	"fmt"
	"os"
)

func paint(costs [][3]int) int {
	n := len(costs)
	// dp[i][c]: i번 집이 색 c일 때 거기까지의 최소 비용
	dp := make([][3]int, n+1)
	for i := 1; i <= n; i++ {
		for c := range 3 {
			a, b := (c+1)%3, (c+2)%3 // 다른 두 색
			before := min(dp[i-1][a], dp[i-1][b])
			dp[i][c] = before + costs[i-1][c]
		}
	}
	return min(dp[n][0], dp[n][1], dp[n][2])
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	costs := make([][3]int, n)
	for i := range costs {
		for c := range 3 {
			fmt.Fscan(in, &costs[i][c])
		}
	}
	fmt.Println(paint(costs))
}
