package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

var moves = [4][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}

var n int
var houses [25]string
var visited [25][25]bool

// (r, c)에서 새로 방문한 집의 수를 돌려줍니다.
func dfs(r, c int) int {
	if r < 0 || r >= n || c < 0 || c >= n {
		return 0
	}
	if houses[r][c] == '0' || visited[r][c] {
		return 0
	}
	visited[r][c] = true
	size := 1
	for _, move := range moves {
		size += dfs(r+move[0], c+move[1])
	}
	return size
}

func main() {
	in := bufio.NewReader(os.Stdin)
	fmt.Fscan(in, &n)
	for r := range n {
		fmt.Fscan(in, &houses[r])
	}
	var sizes []int
	for r := range n {
		for c := range n {
			if size := dfs(r, c); size > 0 {
				sizes = append(sizes, size)
			}
		}
	}
	slices.Sort(sizes)
	fmt.Println(len(sizes))
	for _, size := range sizes {
		fmt.Println(size)
	}
}
