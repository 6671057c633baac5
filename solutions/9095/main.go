package main

import (
	"bufio"
	"fmt"
	"os"
)

const maxN = 10

// dp[n]: n을 1, 2, 3의 합으로 나타내는 방법의 수
var dp [maxN + 1]int

func fillTable() {
	// 초기값
	dp[1], dp[2], dp[3] = 1, 2, 4
	for n := 4; n <= maxN; n++ {
		// 마지막 항이 1, 2, 3인 경우를 더합니다.
		dp[n] = dp[n-1] + dp[n-2] + dp[n-3]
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
		fmt.Fprintln(out, dp[n])
	}
}
