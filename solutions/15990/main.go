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

func main() {
	dp[0][1], dp[1][2] = 1, 1
	dp[0][3], dp[1][3], dp[2][3] = 1, 1, 1 // 2+1, 1+2, 3
	for n := 4; n <= maxN; n++ {
		// 마지막 항을 떼면 다른 수로 끝납니다.
		dp[0][n] = (dp[1][n-1] + dp[2][n-1]) % mod
		dp[1][n] = (dp[0][n-2] + dp[2][n-2]) % mod
		dp[2][n] = (dp[0][n-3] + dp[1][n-3]) % mod
	}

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
