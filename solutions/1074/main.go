package main

import "fmt"

func visit(n, r, c int) int {
	if n == 0 {
		return 0
	}
	half := 1 << (n - 1)
	// 앞선 정사각형은 들어가지 않고 칸 수만 더합니다.
	before := 2*(r/half) + c/half
	inside := visit(n-1, r%half, c%half)
	return before*half*half + inside
}

func main() {
	var n, r, c int
	fmt.Scan(&n, &r, &c)
	fmt.Println(visit(n, r, c))
}
