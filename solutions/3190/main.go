package main

import "fmt"

const empty, apple, snake = 0, 1, 2

var dr = [4]int{-1, 0, 1, 0}
var dc = [4]int{0, 1, 0, -1}
var board [100][100]int

func play(n int, turns map[int]int) int {
	r, c, d := 0, 0, 1
	body := [][2]int{{0, 0}}
	board[0][0] = snake
	for second := 1; ; second++ {
		r, c = r+dr[d], c+dc[d]
		if r < 0 || r >= n || c < 0 || c >= n {
			return second // 벽에 충돌
		}
		if board[r][c] == snake {
			return second // 몸에 충돌
		}
		if board[r][c] != apple {
			tail := body[0] // 꼬리 치우기
			body = body[1:]
			board[tail[0]][tail[1]] = empty
		}
		body = append(body, [2]int{r, c}) // 머리 놓기
		board[r][c] = snake
		d = (d + turns[second]) % 4 // 회전
	}
}

func main() {
	var n, k, l int
	fmt.Scan(&n, &k)
	for range k {
		var r, c int
		fmt.Scan(&r, &c)
		board[r-1][c-1] = apple
	}
	fmt.Scan(&l)
	turns := map[int]int{}
	for range l {
		var second int
		var side string
		fmt.Scan(&second, &side)
		turns[second] = 1
		if side == "L" {
			turns[second] = 3
		}
	}
	fmt.Println(play(n, turns))
}
