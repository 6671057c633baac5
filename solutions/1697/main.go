package main

import (
	"fmt"
	"slices"
)

const last = 100_000

func bfs(n, k int) int {
	dist := slices.Repeat([]int{-1}, last+1)
	dist[n] = 0
	queue := []int{n}
	for dist[k] == -1 {
		x := queue[0]
		queue = queue[1:]
		// 간선은 저장하지 않고 그때그때 만듭니다
		for _, to := range []int{x - 1, x + 1, 2 * x} {
			if 0 <= to && to <= last && dist[to] == -1 {
				dist[to] = dist[x] + 1
				queue = append(queue, to)
			}
		}
	}
	return dist[k]
}

func main() {
	var n, k int
	fmt.Scan(&n, &k)
	fmt.Println(bfs(n, k))
}
