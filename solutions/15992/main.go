package main

import (
	"bufio"
	"fmt"
	"os"
)

const mod = 1_000_000_009
const maxN = 1_000

// dp[m][n]: n의 합 가운데 항이 m개인 것의 수
var dp [maxN + 1][maxN + 1]int64

func main() {
	dp[0][0] = 1
	for m := 1; m <= maxN; m++ {
		for n := m; n <= maxN; n++ {
			// 마지막 항 k를 떼면 항이 하나 줄어듭니다.
			for k := 1; k <= min(3, n); k++ {
				dp[m][n] += dp[m-1][n-k]
			}
			dp[m][n] %= mod
		}
	}

	in := bufio.NewReader(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var t int
	fmt.Fscan(in, &t)
	for range t {
		var n, m int
		fmt.Fscan(in, &n, &m)
		fmt.Fprintln(out, dp[m][n])
	}
}
