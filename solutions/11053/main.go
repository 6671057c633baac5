package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

func lis(a []int) int {
	// dp[i]: a[i]에서 끝나는 최대 길이
	dp := make([]int, len(a))
	for i := range a {
		dp[i] = 1 // 혼자서도 길이 1
		for j := range i {
			if a[j] < a[i] {
				// 더 작은 수 뒤에 붙이기
				dp[i] = max(dp[i], dp[j]+1)
			}
		}
	}
	return slices.Max(dp) // 가장 큰 칸이 답
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	a := make([]int, n)
	for i := range a {
		fmt.Fscan(in, &a[i])
	}
	fmt.Println(lis(a))
}
