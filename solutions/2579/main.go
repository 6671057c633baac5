package main

import (
	"bufio"
	"fmt"
	"os"
)

func climb(scores []int) int {
	n := len(scores)
	first, second := make([]int, n+1), make([]int, n+1)
	first[1] = scores[0] // 초기값
	for i := 2; i <= n; i++ {
		score := scores[i-1]
		// 한 계단을 건너뛰고 밟기
		first[i] = max(first[i-2], second[i-2]) + score
		// 바로 아래 계단에 이어서 밟기
		second[i] = first[i-1] + score
	}
	return max(first[n], second[n]) // 답
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	scores := make([]int, n)
	for i := range scores {
		fmt.Fscan(in, &scores[i])
	}
	fmt.Println(climb(scores))
}
