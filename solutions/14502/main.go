package main

import (
	"fmt"
	"slices"
)

const free, wall, virus = 0, 1, 2

var dr = [4]int{-1, 0, 1, 0}
var dc = [4]int{0, 1, 0, -1}
var n, m int

func cellsOf(board [][]int, value int) (cells [][2]int) {
	for r := range n {
		for c := range m {
			if board[r][c] == value {
				cells = append(cells, [2]int{r, c})
			}
		}
	}
	return cells
}

func copyOf(lab [][]int) [][]int {
	board := make([][]int, n)
	for r := range n {
		board[r] = slices.Clone(lab[r])
	}
	return board
}

func spread(board [][]int, viruses [][2]int) {
	queue := slices.Clone(viruses)
	for head := 0; head < len(queue); head++ {
		for d := range 4 {
			nr, nc := queue[head][0]+dr[d], queue[head][1]+dc[d]
			if nr < 0 || nr >= n || nc < 0 || nc >= m {
				continue
			}
			if board[nr][nc] == free {
				board[nr][nc] = virus
				queue = append(queue, [2]int{nr, nc})
			}
		}
	}
}

func tryAll(lab [][]int) int {
	empty, viruses := cellsOf(lab, free), cellsOf(lab, virus)
	best := 0
	for i := range empty {
		for j := i + 1; j < len(empty); j++ {
			for k := j + 1; k < len(empty); k++ {
				board := copyOf(lab)
				for _, w := range []int{i, j, k} {
					board[empty[w][0]][empty[w][1]] = wall // 고르기
				}
				spread(board, viruses) // 돌려 보기
				safe := len(cellsOf(board, free))
				best = max(best, safe) // 비교하기
			}
		}
	}
	return best // 답
}

func main() {
	fmt.Scan(&n, &m)
	lab := make([][]int, n)
	for r := range lab {
		lab[r] = make([]int, m)
		for c := range m {
			fmt.Scan(&lab[r][c])
		}
	}
	fmt.Println(tryAll(lab))
}
