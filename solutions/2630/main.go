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

// cut은 (top, left)에서 시작하는 정사각형을 자릅니다.
func cut(top, left, size int) {
	if isUniform(top, left, size) {
		pieces[paper[top][left]]++
		return
	}
	half := size / 2
	cut(top, left, half)
	cut(top, left+half, half)
	cut(top+half, left, half)
	cut(top+half, left+half, half)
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
	cut(0, 0, n)
	fmt.Println(pieces[0])
	fmt.Println(pieces[1])
}
