package main

import (
	"fmt"
	"strconv"
	"strings"
)

func main() {
	var n, k int
	fmt.Scan(&n, &k)

	// dp[i]: i를 1, 2, 3의 합으로 나타내는 방법의 수
	dp := []int{1, 1, 2}
	for i := 3; i <= n; i++ {
		dp = append(dp, dp[i-1]+dp[i-2]+dp[i-3])
	}
	if k > dp[n] {
		fmt.Println(-1)
		return
	}

	var terms []string
	for n > 0 {
		// term으로 시작하는 합은 dp[n-term]개입니다.
		// k번째가 그 안에 없으면 통째로 건너뜁니다.
		term := 1
		for k > dp[n-term] {
			k -= dp[n-term]
			term++
		}
		terms = append(terms, strconv.Itoa(term))
		n -= term
	}
	fmt.Println(strings.Join(terms, "+"))
}
