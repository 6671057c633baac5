package main

import (
	"bufio"
	"fmt"
	"os"
)

var moves = [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

func bfs(maze []string, n, m int) int {
	// dist[b][r][c]: 벽을 b개 부수고 온 거리
	dist := new([2][1000][1000]int)
	dist[0][0][0] = 1
	queue := [][3]int{{0, 0, 0}}
	for len(queue) > 0 {
		b, r, c := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		cells := dist[b][r][c]
		if r == n-1 && c == m-1 {
			return cells
		}
		for _, move := range moves {
			nr, nc := r+move[0], c+move[1]
			if nr < 0 || nr >= n || nc < 0 || nc >= m {
				continue
			}
			// 벽이면 1이 늡니다.
			nb := b + int(maze[nr][nc]-'0')
			if nb <= 1 && dist[nb][nr][nc] == 0 {
				dist[nb][nr][nc] = cells + 1
				queue = append(queue, [3]int{nb, nr, nc})
			}
		}
	}
	return -1
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m int
	fmt.Fscan(in, &n, &m)
	maze := make([]string, n)
	for r := range maze {
		fmt.Fscan(in, &maze[r])
	}
	fmt.Println(bfs(maze, n, m))
}
