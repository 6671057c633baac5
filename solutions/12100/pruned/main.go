package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

type grid [20][20]int

var n, best int
var start grid
var seen = map[grid]int{}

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

// left번 더 밀어도 best를 넘을 수 없는가?
func hopeless(board grid, left int) bool {
	goal, material := 2*best, 0
	for r := range n {
		for _, tile := range board[r] {
			if tile<<left >= goal {
				material += tile
			}
		}
	}
	return material < goal
}

func search(board grid, left int) {
	for r := range n {
		best = max(best, slices.Max(board[r][:]))
	}
	if left == 0 || hopeless(board, left) { // 상한
		return
	}
	if seen[board] >= left { // 본 판 생략
		return
	}
	seen[board] = left
	for dir := range 4 {
		moved := changeMap(board, dir)
		if moved != board { // 그대로인 이동 생략
			search(moved, left-1)
		}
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
	search(start, 5)
	fmt.Println(best)
}
