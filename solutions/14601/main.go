package main

import (
	"bufio"
	"fmt"
	"os"
)

type spot struct{ row, col int }

var board [128][128]int
var tiles int

// hole 한 칸만 남기고 영역을 덮습니다.
func cover(top, left, size int, hole spot) {
	half := size / 2
	r, c := top+half, left+half
	// 네 부분의 구멍은 가운데 칸입니다.
	holes := [4]spot{
		{r - 1, c - 1}, {r - 1, c}, {r, c - 1}, {r, c},
	}
	// 이미 구멍이 있는 부분만 예외입니다.
	q := (hole.row-top)/half*2 + (hole.col-left)/half
	holes[q] = hole
	// 가운데 타일을 놓습니다.
	tiles++
	for i, s := range holes {
		if i != q {
			board[s.row][s.col] = tiles
		}
	}
	if size == 2 { // 기저 조건
		return
	}
	cover(top, left, half, holes[0]) // 왼쪽 위
	cover(top, c, half, holes[1])    // 오른쪽 위
	cover(r, left, half, holes[2])   // 왼쪽 아래
	cover(r, c, half, holes[3])      // 오른쪽 아래
}

func main() {
	var k, x, y int
	fmt.Scan(&k, &x, &y)
	side := 1 << k
	// y는 아래에서부터 세고, 행은 위에서부터 셉니다.
	board[side-y][x-1] = -1
	cover(0, 0, side, spot{side - y, x - 1})
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, row := range board[:side] {
		for _, tile := range row[:side-1] {
			fmt.Fprint(out, tile, " ")
		}
		fmt.Fprintln(out, row[side-1])
	}
}
