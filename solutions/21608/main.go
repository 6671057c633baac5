package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

var dr = [4]int{-1, 0, 1, 0}
var dc = [4]int{0, 1, 0, -1}
var points = [5]int{0, 1, 10, 100, 1000}
var n int
var seats [20][20]int
var likes [401][4]int

func countNear(r, c int, wanted ...int) int {
	count := 0
	for d := range 4 {
		nr, nc := r+dr[d], c+dc[d]
		if nr < 0 || nr >= n || nc < 0 || nc >= n {
			continue
		}
		if slices.Contains(wanted, seats[nr][nc]) {
			count++
		}
	}
	return count
}

func sit(pupil int) {
	// 점수가 0인 자리도 고를 수 있어야 합니다
	best, bestR, bestC := -1, 0, 0
	for r := range n {
		for c := range n {
			if seats[r][c] != 0 {
				continue
			}
			liked := countNear(r, c, likes[pupil][:]...)
			merit := 5*liked + countNear(r, c, 0)
			if merit > best {
				best, bestR, bestC = merit, r, c
			}
		}
	}
	seats[bestR][bestC] = pupil
}

func main() {
	in := bufio.NewReader(os.Stdin)
	fmt.Fscan(in, &n)
	for range n * n {
		var pupil int
		fmt.Fscan(in, &pupil)
		for j := range 4 {
			fmt.Fscan(in, &likes[pupil][j])
		}
		sit(pupil)
	}
	total := 0
	for r := range n {
		for c := range n {
			liked := likes[seats[r][c]][:]
			total += points[countNear(r, c, liked...)]
		}
	}
	fmt.Println(total)
}
