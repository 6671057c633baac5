package main

import (
	"bufio"
	"fmt"
	"os"
)

func knapsack(k int, items [][2]int) int {
	dp := make([]int, k+1) // 빈 배낭
	for _, item := range items {
		weight, value := item[0], item[1]
		// 용량이 큰 쪽부터
		for w := k; w >= weight; w-- {
			take := dp[w-weight] + value
			dp[w] = max(dp[w], take) // 넣는 경우와 비교
		}
	}
	return dp[k] // 답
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
