package main

import "fmt"

var full int

func place(cols, left, right int) int {
	// 모든 열이 찼습니다
	if cols == full {
		return 1
	}
	ways := 0
	// 놓을 수 있는 칸을 한 번에 구합니다
	free := full &^ (cols | left | right)
	for free != 0 {
		// 가장 낮은 비트에 놓습니다
		bit := free & -free
		free -= bit
		ways += place(cols|bit,
			(left|bit)<<1, (right|bit)>>1)
	}
	return ways
}

func queens(n int) int {
	total := 0
	// 첫 행은 절반만 놓아 봅니다
	for col := range (n + 1) / 2 {
		bit := 1 << col
		ways := place(bit, bit<<1, bit>>1)
		// 가운데 열이 아니면 거울상도 셉니다
		if 2*col+1 != n {
			ways *= 2
		}
		total += ways
	}
	return total
}

func main() {
	var n int
	fmt.Scan(&n)
	full = 1<<n - 1
	fmt.Println(queens(n))
}
