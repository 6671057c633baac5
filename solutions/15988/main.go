package main

import (
	"bufio"
	"fmt"
	"os"
)

const mod = 1_000_000_009
const maxN = 1_000_000

// dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
var dp [maxN + 1]int64

func main() {
	// 표는 한 번만 채우고 모든 테스트 케이스에 씁니다.
	dp[0], dp[1], dp[2] = 1, 1, 2
	for n := 3; n <= maxN; n++ {
		dp[n] = (dp[n-1] + dp[n-2] + dp[n-3]) % mod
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
