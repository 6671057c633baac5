package main

import (
	"bufio"
	"fmt"
	"os"
)

const mod = 1_000_000_009
const maxN = 100_000

// dp[0][n], dp[1][n]: 항이 짝수 개, 홀수 개인 합의 수
var dp [2][maxN + 1]int64

func fillTable() {
	// 초기값: N = 1
	dp[1][1] = 1
	// 초기값: N = 2
	dp[0][2], dp[1][2] = 1, 1
	// 초기값: N = 3
	dp[0][3], dp[1][3] = 2, 2
	for n := 4; n <= maxN; n++ {
		// 항이 짝수 개인 합
		dp[0][n] = (dp[1][n-1] + dp[1][n-2] +
			dp[1][n-3]) % mod
		// 항이 홀수 개인 합
		dp[1][n] = (dp[0][n-1] + dp[0][n-2] +
			dp[0][n-3]) % mod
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
		fmt.Fprintln(out, dp[1][n], dp[0][n])
	}
}
