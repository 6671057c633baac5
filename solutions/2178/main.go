package main

import (
	"bufio"
	"fmt"
	"os"
)

var moves = [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

var n, m int
var maze [100]string
var dist [100][100]int

func bfs() int {
	// 출발 칸도 한 칸으로 셉니다
	dist[0][0] = 1
	queue := [][2]int{{0, 0}}
	for len(queue) > 0 {
		// 맨 앞을 꺼냅니다
		r, c := queue[0][0], queue[0][1]
		queue = queue[1:]
		for _, move := range moves {
			nr, nc := r+move[0], c+move[1]
			if nr < 0 || nr >= n || nc < 0 || nc >= m {
				continue
			}
			if maze[nr][nc] == '0' || dist[nr][nc] != 0 {
				continue
			}
			// 거리를 적으면서 넣습니다
			dist[nr][nc] = dist[r][c] + 1
			queue = append(queue, [2]int{nr, nc})
		}
	}
	return dist[n-1][m-1]
}

func main() {
	in := bufio.NewReader(os.Stdin)
	fmt.Fscan(in, &n, &m)
	for r := range n {
		fmt.Fscan(in, &maze[r])
	}
	fmt.Println(bfs())
}
