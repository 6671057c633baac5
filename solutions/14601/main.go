package main

import (
	"bufio"
	"fmt"
	"os"
)

var board [128][128]int
var tiles int

// cover는 (top, left)부터의 정사각형을 덮습니다.
// 그 안에서 (holeR, holeC) 한 칸만 이미 차 있습니다.
func cover(top, left, size, holeR, holeC int) {
	if size == 1 {
		return
	}
	tiles++
	tile, half := tiles, size/2
	for i := range 2 {
		for j := range 2 {
			r, c := top+i*half, left+j*half
			if r <= holeR && holeR < r+half &&
				c <= holeC && holeC < c+half {
				cover(r, c, half, holeR, holeC)
				continue
			}
			// 가운데 타일이 이 부분의 구멍이 됩니다.
			midR, midC := top+half-1+i, left+half-1+j
			board[midR][midC] = tile
			cover(r, c, half, midR, midC)
		}
	}
}

func main() {
	var k, x, y int
	fmt.Scan(&k, &x, &y)
	side := 1 << k
	// y는 아래에서부터 세고, 행은 위에서부터 셉니다.
	board[side-y][x-1] = -1
	cover(0, 0, side, side-y, x-1)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for _, row := range board[:side] {
		for _, tile := range row[:side-1] {
			fmt.Fprint(out, tile, " ")
		}
		fmt.Fprintln(out, row[side-1])
	}
}
