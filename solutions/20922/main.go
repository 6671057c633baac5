package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

func longest(a []int, k int) int {
	count := make([]int, slices.Max(a)+1)
	best, left := 0, 0
	for right := range a {
		count[a[right]]++
		for count[a[right]] > k {
			count[a[left]]--
			left++
		}
		best = max(best, right-left+1)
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
	n, k := read(), read()
	a := make([]int, n)
	for i := range a {
		a[i] = read()
	}
	fmt.Println(longest(a, k))
}
