package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

func prefixSums(a []int) []int {
	p := make([]int, len(a))
	for i := 1; i < len(a); i++ {
		p[i] = p[i-1] + a[i]
	}
	return p
}

func rangeSum(p []int, i, j int) int {
	return p[j] - p[i-1]
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	n, m := read(), read()
	a := make([]int, n+1)
	for i := 1; i <= n; i++ {
		a[i] = read()
	}
	p := prefixSums(a)
	for range m {
		i, j := read(), read()
		fmt.Fprintln(out, rangeSum(p, i, j))
	}
}
