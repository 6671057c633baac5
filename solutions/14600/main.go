package main

import (
	"bufio"
	"fmt"
	"os"
)

var board [4][4]int
var side int

// 첫 빈칸을 덮는 타일의 나머지 두 칸: {행, 열, 행, 열}
var shapes = [][4]int{
	{0, 1, 1, 0}, {0, 1, 1, 1},
	{1, 0, 1, 1}, {1, 0, 1, -1},
}

func isEmpty(r, c int) bool {
	return r < side && 0 <= c && c < side &&
		board[r][c] == 0
}

// cover는 cell번 칸부터 끝까지 덮으면 true입니다.
func cover(cell, tile int) bool {
	if cell == side*side {
		return true
	}
	r, c := cell/side, cell%side
	if !isEmpty(r, c) {
		return cover(cell+1, tile)
	}
	for _, s := range shapes {
		r1, c1, r2, c2 := r+s[0], c+s[1], r+s[2], c+s[3]
		if !isEmpty(r1, c1) || !isEmpty(r2, c2) {
			continue
		}
		before := board // 배열은 대입하면 복사됩니다.
		board[r][c] = tile
		board[r1][c1], board[r2][c2] = tile, tile
		if cover(cell+1, tile+1) {
			return true
		}
		board = before // 막혔으니 타일을 걷어 냅니다.
	}
	return false
}

func main() {
	var k, x, y int
	fmt.Scan(&k, &x, &y)
	side = 1 << k
	// y는 아래에서부터 세고, 행은 위에서부터 셉니다.
	board[side-y][x-1] = -1
	cover(0, 1)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, row := range board[:side] {
		for _, tile := range row[:side-1] {
			fmt.Fprint(out, tile, " ")
		}
		fmt.Fprintln(out, row[side-1])
	}
}
