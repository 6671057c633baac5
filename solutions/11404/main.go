package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

const inf = 1_000_000_000

func floyd(dist [][]int, n int) {
	for k := 1; k <= n; k++ { // 경유지 하나 더
		for i := 1; i <= n; i++ {
			for j := 1; j <= n; j++ {
				via := dist[i][k] + dist[k][j]
				if via < dist[i][j] { // 완화
					dist[i][j] = via
				}
			}
		}
	}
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
	dist := make([][]int, n+1)
	for i := range dist {
		dist[i] = slices.Repeat([]int{inf}, n+1)
		dist[i][i] = 0
	}
	for range m {
		a, b, c := read(), read(), read()
		dist[a][b] = min(dist[a][b], c)
	}
	floyd(dist, n)
	for _, row := range dist[1:] {
		var line []any
		for _, d := range row[1:] {
			if d == inf {
				d = 0
			}
			line = append(line, d)
		}
		fmt.Fprintln(out, line...)
	}
}
