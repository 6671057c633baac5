package main

import (
	"bufio"
	"fmt"
	"os"
)

const maxN = 10_000

// dp[i][n]: n의 합 가운데 최소 항이 i + 1인 것의 수
var dp [3][maxN + 1]int

func fillTable() {
	// 초기값: N = 1
	dp[0][1] = 1
	// 초기값: N = 2
	dp[0][2], dp[1][2] = 1, 1
	// 초기값: N = 3
	dp[0][3], dp[2][3] = 2, 1
	for n := 4; n <= maxN; n++ {
		// 최소 항이 1인 합
		dp[0][n] = dp[0][n-1] + dp[1][n-1] + dp[2][n-1]
		// 최소 항이 2인 합
		dp[1][n] = dp[1][n-2] + dp[2][n-2]
		// 최소 항이 3인 합
		dp[2][n] = dp[2][n-3]
	}
}

func main() {
	fillTable()
	in := bufio.NewReader(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var t int
	fmt.Fscan(in, &t)
	for range t {
		var n int
		fmt.Fscan(in, &n)
		sum := dp[0][n] + dp[1][n] + dp[2][n]
		fmt.Fprintln(out, sum)
	}
}
