package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

func fill(k int, items [][2]int) [][]int {
	n := len(items)
	dp := make([][]int, n+1)
	dp[0] = make([]int, k+1) // 빈 배낭
	for i := 1; i <= n; i++ {
		weight, value := items[i-1][0], items[i-1][1]
		dp[i] = slices.Clone(dp[i-1]) // 넣지 않는 경우
		for w := weight; w <= k; w++ {
			// 넣는 경우와 비교
			dp[i][w] = max(dp[i-1][w],
				dp[i-1][w-weight]+value)
		}
	}
	return dp // 답은 dp[n][k]
}

// 배낭에 넣은 물건들의 인덱스를 돌려줍니다.
func traceback(dp [][]int, k int, items [][2]int) []int {
	var chosen []int
	for i, w := len(items), k; i > 0; i-- {
		if dp[i][w] != dp[i-1][w] {
			chosen = append(chosen, i-1)
			w -= items[i-1][0]
		}
	}
	return chosen
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, k int
	fmt.Fscan(in, &n, &k)
	items := make([][2]int, n)
	for i := range items {
		fmt.Fscan(in, &items[i][0], &items[i][1])
	}
	total := 0
	for _, i := range traceback(fill(k, items), k, items) {
		total += items[i][1]
	}
	fmt.Println(total) // dp[n][k]와 같음
}
