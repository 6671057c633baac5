package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

func lis(a []int) int {
	var tails []int
	for _, x := range a {
		// x 이상인 첫 자리
		k, _ := slices.BinarySearch(tails, x)
		if k == len(tails) {
			tails = append(tails, x) // 길이 늘리기
		} else {
			tails[k] = x // 끝 값 낮추기
		}
	}
	return len(tails)
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	a := make([]int, n)
	for i := range a {
		fmt.Fscan(in, &a[i])
	}
	fmt.Println(lis(a))
}
