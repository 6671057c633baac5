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

func dirtyNear(r, c int) bool {
	for d := range 4 {
		if room[r+dr[d]][c+dc[d]] == dirty {
			return true
		}
	}
	return false
}

func clean(r, c, d int) int {
	count := 0
	for {
		if room[r][c] == dirty {
			room[r][c] = cleaned // 규칙 1: 청소
			count++
		}
		if dirtyNear(r, c) {
			d = (d + 3) % 4 // 규칙 2: 회전
			if room[r+dr[d]][c+dc[d]] == dirty {
				r, c = r+dr[d], c+dc[d] // 규칙 2: 전진
			}
		} else if room[r-dr[d]][c-dc[d]] != wall {
			r, c = r-dr[d], c-dc[d] // 규칙 3: 후진
		} else {
			return count // 규칙 3: 멈춤
		}
	}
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
