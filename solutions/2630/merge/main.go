package main

import (
	"bufio"
	"fmt"
	"os"
)

const mixed = 2

var paper [128][128]int
var pieces [3]int // 흰색, 파란색, 섞임

// 맡은 영역의 색을 돌려줍니다.
func merge(a, b, n int) int {
	if n == 1 {
		return paper[a][b]
	}
	h := n / 2
	got := [4]int{
		merge(a, b, h),     // 왼쪽 위
		merge(a, b+h, h),   // 오른쪽 위
		merge(a+h, b, h),   // 왼쪽 아래
		merge(a+h, b+h, h), // 오른쪽 아래
	}
	if got == [4]int{got[0], got[0], got[0], got[0]} {
		return got[0]
	}
	for _, color := range got {
		pieces[color]++ // 조각은 부모가 셉니다.
	}
	return mixed
}

func countPieces(n int) {
	// 종이 전체에는 세어 줄 부모가 없습니다.
	pieces[merge(0, 0, n)]++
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
	countPieces(n)
	fmt.Println(pieces[0])
	fmt.Println(pieces[1])
}
