package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

var moves = [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

var n, m int
var box [1000][1000]int

func ripen() int {
	// 익은 토마토를 모두 넣고 시작합니다
	var queue [][2]int
	for r := range n {
		for c := range m {
			if box[r][c] == 1 {
				queue = append(queue, [2]int{r, c})
			}
		}
	}
	last := 1
	for len(queue) > 0 {
		r, c := queue[0][0], queue[0][1]
		queue = queue[1:]
		last = box[r][c]
		for _, move := range moves {
			nr, nc := r+move[0], c+move[1]
			if nr < 0 || nr >= n || nc < 0 || nc >= m {
				continue
			}
			if box[nr][nc] == 0 {
				// 익은 날에 1을 더해 적습니다
				box[nr][nc] = last + 1
				queue = append(queue, [2]int{nr, nc})
			}
		}
	}
	for r := range n {
		if slices.Contains(box[r][:m], 0) {
			return -1
		}
	}
	return last - 1
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	// 열의 수가 먼저 주어집니다
	m, n = read(), read()
	for r := range n {
		for c := range m {
			box[r][c] = read()
		}
	}
	fmt.Println(ripen())
}
