package main

import (
	"bufio"
	"fmt"
	"os"
)

const mod = 1_000_000_009
const maxN = 100_000

// dp[i][n]: n의 합 가운데 마지막 항이 i + 1인 것의 수
var dp [3][maxN + 1]int64

func fillTable() {
	// 초기값: N = 1
	dp[0][1] = 1
	// 초기값: N = 2
	dp[1][2] = 1
	// 초기값: N = 3
	dp[0][3], dp[1][3], dp[2][3] = 1, 1, 1
	for n := 4; n <= maxN; n++ {
		// 끝이 1인 합
		dp[0][n] = (dp[1][n-1] + dp[2][n-1]) % mod
		// 끝이 2인 합
		dp[1][n] = (dp[0][n-2] + dp[2][n-2]) % mod
		// 끝이 3인 합
		dp[2][n] = (dp[0][n-3] + dp[1][n-3]) % mod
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
		fmt.Fprintln(out, sum%mod)
	}
}
