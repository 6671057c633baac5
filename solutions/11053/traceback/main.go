package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

func fill(a []int) []int {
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
	return dp
}

func traceback(dp, a []int) []int {
	// 가장 큰 칸에서 출발
	i := slices.Index(dp, slices.Max(dp))
	path := []int{a[i]}
	for j := i - 1; j >= 0; j-- {
		if a[j] < a[i] && dp[j] == dp[i]-1 {
			path = append(path, a[j])
			i = j
		}
	}
	slices.Reverse(path) // 뒤에서부터 모았습니다.
	return path
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	a := make([]int, n)
	for i := range a {
		fmt.Fscan(in, &a[i])
	}
	fmt.Println(len(traceback(fill(a), a)))
}
