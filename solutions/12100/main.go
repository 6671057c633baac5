package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

// 배열이라 넘길 때마다 복사되므로 되돌릴 일이 없습니다.
type grid [20][20]int32

var n int
var best int32

// slide는 모든 행을 왼쪽으로 민 판입니다.
func slide(board grid) (next grid) {
	for r := range n {
		// 방금 합친 타일은 또 합치지 않습니다.
		size, canMerge := 0, false
		for _, tile := range board[r][:n] {
			if tile == 0 {
				continue
			}
			if canMerge && next[r][size-1] == tile {
				next[r][size-1] *= 2
				canMerge = false
			} else {
				next[r][size] = tile
				size++
				canMerge = true
			}
		}
	}
	return next
}

// rotate는 시계 방향으로 90도 돌린 판입니다.
func rotate(board grid) (next grid) {
	for r := range n {
		for c := range n {
			next[c][n-1-r] = board[r][c]
		}
	}
	return next
}

func search(board grid, left int) {
	for r := range n {
		best = max(best, slices.Max(board[r][:n]))
	}
	if left == 0 {
		return
	}
	// 돌려 가며 왼쪽으로 밀면 네 방향이 됩니다.
	// 판이 돌아가 있어도 답은 같아 되돌리지 않습니다.
	for range 4 {
		search(slide(board), left-1)
		board = rotate(board)
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var board grid
	fmt.Fscan(in, &n)
	for r := range n {
		for c := range n {
			fmt.Fscan(in, &board[r][c])
		}
	}
	search(board, 5)
	fmt.Println(best)
}
