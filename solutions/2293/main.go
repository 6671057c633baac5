package main

import (
	"bufio"
	"fmt"
	"os"
)

func countWays(k int, coins []int) int {
	// dp[w]: 지금까지의 동전으로 w원을 내는 방법의 수
	dp := make([]int, k+1)
	dp[0] = 1
	for _, coin := range coins {
		// 작은 쪽부터 채워야 같은 동전을 또 씁니다.
		for w := coin; w <= k; w++ {
			dp[w] += dp[w-coin]
		}
	}
	return dp[k]
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, k int
	fmt.Fscan(in, &n, &k)
	coins := make([]int, n)
	for i := range coins {
		fmt.Fscan(in, &coins[i])
	}
	fmt.Println(countWays(k, coins))
}
