package main

import (
	"bufio"
	"fmt"
	"os"
)

func descend(rows [][]int) int {
	// dp[c]: 지금 행의 c열에서 바닥까지의 최대 합
	dp := make([]int, len(rows)+1)
	for r := len(rows) - 1; r >= 0; r-- {
		for c, value := range rows[r] {
			dp[c] = value + max(dp[c], dp[c+1])
		}
	}
	return dp[0]
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	rows := make([][]int, n)
	for r := range rows {
		rows[r] = make([]int, r+1)
		for c := range rows[r] {
			fmt.Fscan(in, &rows[r][c])
		}
	}
	fmt.Println(descend(rows))
}
