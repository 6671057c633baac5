package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

var jumps = [8][2]int{
	{1, 2}, {2, 1}, {2, -1}, {1, -2},
	{-1, -2}, {-2, -1}, {-2, 1}, {-1, 2},
}

func bfs(n, r1, c1, r2, c2 int) int {
	// 테스트 케이스마다 새로 만듭니다.
	dist := make([][]int, n)
	for r := range dist {
		dist[r] = slices.Repeat([]int{-1}, n)
	}
	dist[r1][c1] = 0
	queue := [][2]int{{r1, c1}}
	for dist[r2][c2] == -1 {
		r, c := queue[0][0], queue[0][1]
		queue = queue[1:]
		for _, jump := range jumps {
			nr, nc := r+jump[0], c+jump[1]
			if nr < 0 || nr >= n || nc < 0 || nc >= n {
				continue
			}
			if dist[nr][nc] == -1 {
				dist[nr][nc] = dist[r][c] + 1
				queue = append(queue, [2]int{nr, nc})
			}
		}
	}
	return dist[r2][c2]
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var t int
	fmt.Fscan(in, &t)
	for range t {
		var n, r1, c1, r2, c2 int
		fmt.Fscan(in, &n, &r1, &c1, &r2, &c2)
		fmt.Println(bfs(n, r1, c1, r2, c2))
	}
}
