//go:build ignore

// The first word of the input picks a behaviour.
package main

import (
	"bufio"
	containerHeap "container/heap"
	"container/list"
	"fmt"
	"os"
)

var (
	out = bufio.NewWriter(os.Stdout)
	dp  [100001]int
)

func knapsack(weight, value, limit int) {
	for j := weight; j <= limit; j++ {
		dp[j] = max(dp[j], dp[j-weight]+value)
	}
	fmt.Fprintln(out, dp[limit])
}

func bfs(n int) {
	dist := make([][]int, n)
	for r := range dist {
		dist[r] = make([]int, n)
	}
	q := []Point{{0, 0}}
	dist[0][0] = 1
	for len(q) > 0 {
		r, c := q[0].x, q[0].y
		q = q[1:]
		for _, d := range []Point{{1, 0}, {0, 1}, {0, -1}} {
			nr, nc := r+d.x, c+d.y
			if nr < n && nc < n && dist[nr][nc] == 0 {
				dist[nr][nc] = dist[r][c] + 1
				q = append(q, Point{nr, nc})
			}
		}
	}
	fmt.Fprintln(out, dist[n-1][n-1])
}

func search(x int) {
	a := []int{1, 3, 5, 7}
	lo, hi := 0, 3
	for lo < hi {
		mid := (lo + hi) / 2
		if a[mid] < x {
			lo = mid
		} else {
			hi = mid
		}
	}
	fmt.Fprintln(out, lo)
}

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

func memo(size int) {
	known := map[int64]int{}
	var ways func(n int64) int
	ways = func(n int64) int {
		if n < 2 {
			return int(n)
		}
		if value, found := known[n]; found {
			return value
		}
		known[n] = ways(n-1) + ways(n-2)
		return known[n]
	}
	fmt.Fprintln(out, ways(int64(size))+known[0])
}

func fall(n int) int { return fall(n-1) + 1 }

type Point struct{ x, y int }

type Ints []int

func (h Ints) Len() int           { return len(h) }
func (h Ints) Less(i, j int) bool { return h[i] < h[j] }
func (h Ints) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *Ints) Push(x any)        { *h = append(*h, x.(int)) }
func (h *Ints) Pop() any          { panic("unused") }

func containers() {
	var pile []int
	heap, seen, ages, chain := &Ints{}, map[int]struct{}{}, map[int]int{}, list.New()
next:
	for _, x := range []int{5, 2, 0, 8} {
		switch any(x).(type) {
		case int:
			if x == 0 {
				continue next
			}
		}
		pile = append(pile, x)
		containerHeap.Push(heap, x)
		seen[x] = struct{}{}
		chain.PushFront(x)
		ages[x] = x * 10
	}
	pile = pile[:len(pile)-1]
	word, big, half, point := "<b>", 1<<62, 0.5, Point{1, 2}
	fmt.Fprintln(out, len(word), float64(big) > half, point.x)
}

func count(n int) {
	total := 0
	for i := range n {
		total += i % 7
	}
	fmt.Fprintln(out, total)
}

func main() {
	defer out.Flush()
	var mode string
	var size int
	fmt.Scan(&mode, &size)
	switch mode {
	case "knapsack":
		knapsack(2, 3, size)
	case "bfs":
		bfs(size)
	case "search":
		search(size)
	case "fib":
		fmt.Fprintln(out, fib(size))
	case "memo":
		memo(size)
	case "fall":
		fall(size)
	case "containers":
		containers()
	case "count":
		count(size)
	default:
		fmt.Fprintln(out, 6/size)
	}
}
