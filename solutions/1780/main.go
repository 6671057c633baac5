package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

var paper [2187][2187]int8
var pieces [3]int // -1, 0, 1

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
		pieces[paper[top][left]+1]++
		return
	}
	third := size / 3
	for r := top; r < top+size; r += third {
		for c := left; c < left+size; c += third {
			cut(r, c, third)
		}
	}
}

func main() {
	// 수가 478만 개라서 fmt.Fscan은 너무 느립니다.
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	readInt := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	n := readInt()
	for r := range n {
		for c := range n {
			paper[r][c] = int8(readInt())
		}
	}
	cut(0, 0, n)
	for _, count := range pieces {
		fmt.Println(count)
	}
}
