package main

import "fmt"

const symbols = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

func inBase(n, b int) string {
	digits := ""
	for n > 0 { // 남은 수 확인
		digits = string(symbols[n%b]) + digits // 앞에 붙이기
		n /= b
	}
	return digits // 답
}

func main() {
	var n, b int
	fmt.Scan(&n, &b)
	fmt.Println(inBase(n, b))
}
