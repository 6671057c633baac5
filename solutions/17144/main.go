package main

import (
	"bufio"
	"fmt"
	"os"
)

const purifier = -1

var dr = [4]int{-1, 0, 1, 0}
var dc = [4]int{0, 1, 0, -1}
var n, m int

func inside(r, c int) bool {
	return 0 <= r && r < n && 0 <= c && c < m
}

func spread(room *[50][50]int) {
	after := *room // 배열은 대입하면 복사됩니다
	for r := range n {
		for c := range m {
			share := room[r][c] / 5 // 옛 판에서 읽고
			for d := range 4 {
				nr, nc := r+dr[d], c+dc[d]
				if inside(nr, nc) && room[nr][nc] != purifier {
					after[nr][nc] += share // 새 판에 씁니다
					after[r][c] -= share
				}
			}
		}
	}
	*room = after
}

func blow(room *[50][50]int, r, turn int) {
	c, d, carried := 1, 1, 0
	for room[r][c] != purifier {
		room[r][c], carried = carried, room[r][c]
		if !inside(r+dr[d], c+dc[d]) {
			d = (d + turn) % 4
		}
		r, c = r+dr[d], c+dc[d]
	}
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var t, upper, total int
	var room [50][50]int
	fmt.Fscan(in, &n, &m, &t)
	for r := range n {
		for c := range m {
			fmt.Fscan(in, &room[r][c])
		}
	}
	for room[upper][0] != purifier {
		upper++
	}
	for range t {
		spread(&room)
		blow(&room, upper, 3)
		blow(&room, upper+1, 1)
	}
	for _, row := range room {
		for _, dust := range row {
			total += max(dust, 0)
		}
	}
	fmt.Println(total)
}
