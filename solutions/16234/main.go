package main

import (
	"bufio"
	"fmt"
	"os"
)

var dr = [4]int{-1, 0, 1, 0}
var dc = [4]int{0, 1, 0, -1}
var n, low, high int
var land [50][50]int

func abs(x int) int { return max(x, -x) }

func unite(r, c int, seen *[50][50]bool) int {
	seen[r][c] = true
	group, sum := [][2]int{{r, c}}, 0
	// 목록이 큐의 역할도 합니다
	for head := 0; head < len(group); head++ {
		r, c := group[head][0], group[head][1]
		sum += land[r][c]
		for d := range 4 {
			nr, nc := r+dr[d], c+dc[d]
			if nr < 0 || nr >= n || nc < 0 || nc >= n {
				continue
			}
			gap := abs(land[r][c] - land[nr][nc])
			if !seen[nr][nc] && low <= gap && gap <= high {
				seen[nr][nc] = true
				group = append(group, [2]int{nr, nc})
			}
		}
	}
	for _, at := range group {
		land[at[0]][at[1]] = sum / len(group)
	}
	return len(group)
}

func passDay() bool {
	var seen [50][50]bool
	moved := false
	for r := range n {
		for c := range n {
			if !seen[r][c] && unite(r, c, &seen) > 1 {
				moved = true
			}
		}
	}
	return moved
}

func main() {
	in := bufio.NewReader(os.Stdin)
	fmt.Fscan(in, &n, &low, &high)
	for r := range n {
		for c := range n {
			fmt.Fscan(in, &land[r][c])
		}
	}
	days := 0
	for passDay() {
		days++
	}
	fmt.Println(days)
}
