package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

var a, p [1025][1025]int

func prefixSums(n int) {
	for x := 1; x <= n; x++ {
		rowSum := 0
		for y := 1; y <= n; y++ {
			rowSum += a[x][y]
			p[x][y] = p[x-1][y] + rowSum
		}
	}
}

func rectangleSum(x1, y1, x2, y2 int) int {
	total := p[x2][y2]
	total -= p[x1-1][y2]   // 위쪽
	total -= p[x2][y1-1]   // 왼쪽
	total += p[x1-1][y1-1] // 두 번 뺀 부분
	return total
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
	for x := 1; x <= n; x++ {
		for y := 1; y <= n; y++ {
			a[x][y] = read()
		}
	}
	prefixSums(n)
	for range m {
		x1, y1, x2, y2 := read(), read(), read(), read()
		fmt.Fprintln(out, rectangleSum(x1, y1, x2, y2))
	}
}
