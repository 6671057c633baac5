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

func main() {
	dp[0][0] = 1 // 항이 0개인 합
	for n := 1; n <= maxN; n++ {
		// 마지막 항을 떼면 개수의 홀짝이 뒤집힙니다.
		for k := 1; k <= min(3, n); k++ {
			dp[0][n] = (dp[0][n] + dp[1][n-k]) % mod
			dp[1][n] = (dp[1][n] + dp[0][n-k]) % mod
		}
	}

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
