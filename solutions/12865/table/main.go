package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

func knapsack(k int, items [][2]int) int {
	n := len(items)
	dp := make([][]int, n+1)
	dp[0] = make([]int, k+1) // 빈 배낭
	for i := 1; i <= n; i++ {
		weight, value := items[i-1][0], items[i-1][1]
		dp[i] = slices.Clone(dp[i-1]) // 넣지 않는 경우
		for w := weight; w <= k; w++ {
			take := dp[i-1][w-weight] + value
			// 넣는 경우와 비교
			dp[i][w] = max(dp[i][w], take)
		}
	}
	return dp[n][k] // 답
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, k int
	fmt.Fscan(in, &n, &k)
	items := make([][2]int, n)
	for i := range items {
		fmt.Fscan(in, &items[i][0], &items[i][1])
	}
	fmt.Println(knapsack(k, items))
}
