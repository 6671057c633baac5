package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

func largestRun(a []int) int {
	// dp[i]: a[i]에서 끝나는 구간의 최대 합
	dp := make([]int, len(a))
	dp[0] = a[0]
	for i := 1; i < len(a); i++ {
		dp[i] = max(a[i], dp[i-1]+a[i])
	}
	return slices.Max(dp)
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	a := make([]int, n)
	for i := range a {
		fmt.Fscan(in, &a[i])
	}
	fmt.Println(largestRun(a))
}
