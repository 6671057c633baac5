package main

import (
	"bufio"
	"fmt"
	"os"
)

const mod = 1_000_000_009
const maxN = 100_000

// dp[n]: n의 합 가운데 대칭인 것의 수
var dp [maxN + 1]int64

func main() {
	// 0부터 5까지는 직접 셉니다.
	copy(dp[:], []int64{1, 1, 2, 2, 3, 3})
	for n := 6; n <= maxN; n++ {
		// 양 끝에서 1, 2, 3을 함께 떼어도 대칭입니다.
		dp[n] = (dp[n-2] + dp[n-4] + dp[n-6]) % mod
	}

	in := bufio.NewReader(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var t int
	fmt.Fscan(in, &t)
	for range t {
		var n int
		fmt.Fscan(in, &n)
		fmt.Fprintln(out, dp[n])
	}
}
