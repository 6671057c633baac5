package main

import "fmt"

var n, s int
var values [20]int

// count는 i번째 수부터 정해서 합이 s인 경우를 셉니다.
func count(i, total int) int {
	if i == n {
		if total == s {
			return 1
		}
		return 0
	}
	taken := count(i+1, total+values[i])
	return taken + count(i+1, total)
}

func main() {
	fmt.Scan(&n, &s)
	for i := range n {
		fmt.Scan(&values[i])
	}
	ways := count(0, 0)
	// 아무것도 고르지 않은 경우를 뺍니다
	if s == 0 {
		ways--
	}
	fmt.Println(ways)
}
