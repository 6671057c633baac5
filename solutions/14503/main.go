package main

import (
	"bufio"
	"fmt"
	"os"
)

const dirty, wall, cleaned = 0, 1, 2

var dr = [4]int{-1, 0, 1, 0}
var dc = [4]int{0, 1, 0, -1}
var room [50][50]int

func clean(r, c, d int) int {
	count := 0
	for room[r][c] != wall {
		if room[r][c] == dirty {
			room[r][c] = cleaned
			count++
		}
		dirtyNear := false
		for i := range 4 {
			if room[r+dr[i]][c+dc[i]] == dirty {
				dirtyNear = true
			}
		}
		if dirtyNear {
			// 앞 칸이 더러워도 먼저 왼쪽으로 돕니다
			d = (d + 3) % 4
			if room[r+dr[d]][c+dc[d]] == dirty {
				r, c = r+dr[d], c+dc[d]
			}
		} else {
			// 후진한 칸이 벽이면 반복이 끝납니다
			r, c = r-dr[d], c-dc[d]
		}
	}
	return count
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m, r, c, d int
	fmt.Fscan(in, &n, &m, &r, &c, &d)
	for i := range n {
		for j := range m {
			fmt.Fscan(in, &room[i][j])
		}
	}
	fmt.Println(clean(r, c, d))
}
