package main

import (
	"bufio"
	"fmt"
	"os"
)

// 배열은 함수에 넘기거나 대입할 때 복사됩니다.
type board [64][64]int

var dr = [4]int{-1, 0, 1, 0}
var dc = [4]int{0, 1, 0, -1}
var side int

func hasIce(ice *board, r, c int) bool {
	return 0 <= r && r < side && 0 <= c && c < side &&
		ice[r][c] > 0
}

func rotate(ice board, size int) (turned board) {
	for top := 0; top < side; top += size {
		for left := 0; left < side; left += size {
			for i := range size {
				for j := range size {
					turned[top+j][left+size-1-i] = ice[top+i][left+j]
				}
			}
		}
	}
	return turned
}

func melt(ice board) board {
	after := ice
	for r := range side {
		for c := range side {
			icy := 0
			for d := range 4 {
				if hasIce(&ice, r+dr[d], c+dc[d]) {
					icy++
				}
			}
			if icy < 3 && ice[r][c] > 0 {
				after[r][c]--
			}
		}
	}
	return after
}

// 받은 것은 복사본이므로, 방문한 칸의 얼음을 지웁니다.
func largestLump(ice board) int {
	largest := 0
	for i := range side * side {
		if ice[i/side][i%side] == 0 {
			continue
		}
		ice[i/side][i%side] = 0
		lump := []int{i}
		for head := 0; head < len(lump); head++ {
			for d := range 4 {
				r, c := lump[head]/side+dr[d], lump[head]%side+dc[d]
				if hasIce(&ice, r, c) {
					ice[r][c] = 0
					lump = append(lump, r*side+c)
				}
			}
		}
		largest = max(largest, len(lump))
	}
	return largest
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, q, total int
	var ice board
	fmt.Fscan(in, &n, &q)
	side = 1 << n
	for i := range side * side {
		fmt.Fscan(in, &ice[i/side][i%side])
	}
	for range q {
		var level int
		fmt.Fscan(in, &level)
		ice = melt(rotate(ice, 1<<level))
	}
	for i := range side * side {
		total += ice[i/side][i%side]
	}
	fmt.Println(total)
	fmt.Println(largestLump(ice))
}
