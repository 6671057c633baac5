package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

const moves = 5

type grid [20][20]int

var n, best int
var start grid

// 타일을 위로 당겨 빈칸을 없앱니다.
func shift(board *grid) {
	for c := range n {
		top := 0 // 다음 타일을 놓을 행
		for r := range n {
			if tile := board[r][c]; tile != 0 {
				board[r][c] = 0
				board[top][c] = tile
				top++
			}
		}
	}
}

// 위에서부터 같은 이웃을 합칩니다.
func merge(board *grid) {
	for r := 1; r < n; r++ {
		for c := range n {
			if board[r-1][c] == board[r][c] {
				board[r-1][c] *= 2
				board[r][c] = 0
			}
		}
	}
}

// 시계 방향으로 90도씩 turns번 돌린 판입니다.
func rotate(board grid, turns int) grid {
	for range turns {
		before := board
		for r := range n {
			for c := range n {
				board[r][c] = before[n-1-c][r]
			}
		}
	}
	return board
}

// dir 방향으로 민 새 판입니다.
func changeMap(board grid, dir int) grid {
	board = rotate(board, dir+1) // 회전
	shift(&board)                // 밀기
	merge(&board)                // 합치기
	shift(&board)                // 다시 밀기
	return rotate(board, 3-dir)  // 되돌려 회전
}

func playGame(v []int) {
	board := start
	for _, dir := range v {
		// 처음 판에서부터 차례로 밉니다.
		board = changeMap(board, dir)
	}
	for r := range n {
		best = max(best, slices.Max(board[r][:]))
	}
}

// v는 지금까지 고른 방향의 목록입니다.
func BT(v []int) {
	if len(v) == moves {
		playGame(v)
		return
	}
	for dir := range 4 {
		BT(append(v, dir)) // 하나 붙이고 내려갑니다.
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	fmt.Fscan(in, &n)
	for r := range n {
		for c := range n {
			fmt.Fscan(in, &start[r][c])
		}
	}
	BT(nil)
	fmt.Println(best)
}
