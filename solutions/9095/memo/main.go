package main

import (
	"bufio"
	"fmt"
	"os"
)

// memo[n]이 0이면 아직 구하지 않은 것입니다.
var memo = [11]int{0, 1, 2, 4}

func ways(n int) int {
	if memo[n] == 0 {
		memo[n] = ways(n-1) + ways(n-2) + ways(n-3)
	}
	return memo[n]
}

func main() {
	in := bufio.NewReader(os.Stdin)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var t, n int
	fmt.Fscan(in, &t)
	for range t {
		fmt.Fscan(in, &n)
		fmt.Fprintln(out, ways(n))
	}
}
