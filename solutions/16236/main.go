package main

import (
	"fmt"
	"slices"
)

const shark = 9

var dr = [4]int{-1, 0, 0, 1}
var dc = [4]int{0, -1, 1, 0}
var n int
var sea [20][20]int

func findFish(r, c, size int) []int {
	var seen [20][20]bool
	seen[r][c] = true
	var found [][]int
	queue := [][]int{{0, r, c}}
	for ; len(queue) > 0; queue = queue[1:] {
		dist, r, c := queue[0][0], queue[0][1], queue[0][2]
		if 0 < sea[r][c] && sea[r][c] < size {
			found = append(found, queue[0])
		}
		for d := range 4 {
			nr, nc := r+dr[d], c+dc[d]
			if nr < 0 || nr >= n || nc < 0 || nc >= n {
				continue
			}
			if !seen[nr][nc] && sea[nr][nc] <= size {
				seen[nr][nc] = true
				queue = append(queue, []int{dist + 1, nr, nc})
			}
		}
	}
	if len(found) == 0 {
		return nil
	}
	// 거리, 행, 열의 순서로 비교합니다
	return slices.MinFunc(found, slices.Compare)
}

func hunt(r, c int) int {
	sea[r][c] = 0
	size, eaten, seconds := 2, 0, 0
	for {
		fish := findFish(r, c, size) // 탐색
		if fish == nil {
			return seconds // 끝
		}
		seconds += fish[0] // 가서 먹기
		r, c = fish[1], fish[2]
		sea[r][c] = 0
		eaten++
		if eaten == size {
			size, eaten = size+1, 0 // 성장
		}
	}
}

func main() {
	fmt.Scan(&n)
	start := 0
	for i := range n * n {
		fmt.Scan(&sea[i/n][i%n])
		if sea[i/n][i%n] == shark {
			start = i
		}
	}
	fmt.Println(hunt(start/n, start%n))
}
