package main

import "fmt"

// find는 원판 n개를 옮기는 과정의 k번째 이동입니다.
func find(n int, k int64, from, via, to int) (int, int) {
	middle := int64(1) << (n - 1) // 가장 큰 원판의 차례
	if k < middle {
		return find(n-1, k, from, to, via)
	}
	if k > middle {
		return find(n-1, k-middle, via, from, to)
	}
	return from, to
}

func main() {
	var n int
	var k int64
	fmt.Scan(&n, &k)
	fmt.Println(find(n, k, 1, 2, 3))
}
