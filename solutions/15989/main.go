package main

import (
	"bufio"
	"fmt"
	"os"
)

const maxN = 10_000

// dp[n]: 지금까지 들여온 항만으로 n을 만드는 방법의 수
var dp [maxN + 1]int

func fillTable() {
	dp[0] = 1
	// 항이 바깥 반복문이어야 순서를 무시합니다.
	for term := 1; term <= 3; term++ {
		for n := term; n <= maxN; n++ {
			dp[n] += dp[n-term]
		}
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
