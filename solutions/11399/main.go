package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

func leastTotal(times []int) int {
	slices.Sort(times)
	clock, total := 0, 0
	for _, time := range times {
		clock += time // 이 사람이 끝나는 시각
		total += clock
	}
	return total
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	times := make([]int, n)
	for i := range times {
		fmt.Fscan(in, &times[i])
	}
	fmt.Println(leastTotal(times))
}
