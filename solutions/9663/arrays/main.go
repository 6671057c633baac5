package main

import "fmt"

var n int
var column, sums, diffs [27]bool

func place(row int) int {
	// 모든 행을 채웠습니다
	if row == n {
		return 1
	}
	ways := 0
	// 이 행의 칸을 차례로 살핍니다
	for c := range n {
		s, d := row+c, row-c+n-1
		if column[c] || sums[s] || diffs[d] {
			continue
		}
		// 놓습니다
		column[c], sums[s], diffs[d] = true, true, true
		ways += place(row + 1)
		// 치웁니다
		column[c], sums[s], diffs[d] = false, false, false
	}
	return ways
}

func main() {
	fmt.Scan(&n)
	fmt.Println(place(0))
}
