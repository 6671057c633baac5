package main

import (
	"bufio"
	"fmt"
	"os"
)

const maxN = 10

// dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
var dp [maxN + 1]int

func main() {
	// 0은 아무것도 더하지 않는 한 가지입니다.
	dp[0], dp[1], dp[2] = 1, 1, 2
	for n := 3; n <= maxN; n++ {
		// 마지막 항이 1, 2, 3인 경우를 더합니다.
		dp[n] = dp[n-1] + dp[n-2] + dp[n-3]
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
