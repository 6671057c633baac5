package main

import (
	"bufio"
	"fmt"
	"os"
)

var paper [128][128]int
var pieces [2]int // 흰색, 파란색

func isUniform(top, left, size int) bool {
	for r := top; r < top+size; r++ {
		for c := left; c < left+size; c++ {
			if paper[r][c] != paper[top][left] {
				return false
			}
		}
	}
	return true
}

// 맡은 영역에서 나오는 조각을 모두 셉니다.
func function(startX, startY, endX, endY int) {
	if isUniform(startX, startY, endX-startX) {
		// 한 색이면 조각 하나
		pieces[paper[startX][startY]]++
		return
	}
	length := (endX - startX) / 2
	midX := startX + length
	midY := startY + length
	// 왼쪽 위
	function(startX, startY, midX, midY)
	// 오른쪽 위
	function(startX, midY, midX, endY)
	// 왼쪽 아래
	function(midX, startY, endX, midY)
	// 오른쪽 아래
	function(midX, midY, endX, endY)
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	for r := range n {
		for c := range n {
			fmt.Fscan(in, &paper[r][c])
		}
	}
	function(0, 0, n, n)
	fmt.Println(pieces[0])
	fmt.Println(pieces[1])
}
