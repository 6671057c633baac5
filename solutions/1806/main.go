package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func shortest(a []int, s int) int {
	n := len(a)
	best, total, left := n+1, 0, 0
	for right := range n {
		total += a[right] // 늘리기
		for total >= s {
			best = min(best, right-left+1)
			total -= a[left] // 줄이기
			left++
		}
	}
	if best > n {
		return 0
	}
	return best
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	n, s := read(), read()
	a := make([]int, n)
	for i := range a {
		a[i] = read()
	}
	fmt.Println(shortest(a, s))
}
