package main

import (
	"bufio"
	"fmt"
	"os"
)

var image [64]string

// compress는 (top, left)부터의 정사각형을 압축합니다.
func compress(top, left, size int) string {
	if size == 1 {
		return string(image[top][left])
	}
	half := size / 2
	parts := compress(top, left, half) +
		compress(top, left+half, half) +
		compress(top+half, left, half) +
		compress(top+half, left+half, half)
	// 네 부분이 모두 같은 한 색일 때만 줄입니다.
	if parts == "0000" || parts == "1111" {
		return parts[:1]
	}
	return "(" + parts + ")"
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	for r := range n {
		fmt.Fscan(in, &image[r])
	}
	fmt.Println(compress(0, 0, n))
}
