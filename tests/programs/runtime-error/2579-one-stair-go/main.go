package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	score, best := make([]int, n+1), make([]int, n+1)
	for i := range n {
		fmt.Scan(&score[i+1])
	}
	best[1] = score[1]
	best[2] = score[1] + score[2] // fault: 인덱스
	for i := 3; i <= n; i++ {
		best[i] = max(best[i-2], best[i-3]+score[i-1]) + score[i]
	}
	fmt.Println(best[n])
}
