package main

import "fmt"

// 100만 줄을 하나씩 출력하면 느려서 모아 둡니다.
var moves []byte

// hanoi는 원판 n개를 from에서 to로 옮깁니다.
func hanoi(n int, from, via, to byte) {
	if n == 0 {
		return
	}
	hanoi(n-1, from, to, via)
	moves = append(moves, from, ' ', to, '\n')
	hanoi(n-1, via, from, to)
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(1<<n - 1)
	hanoi(n, '1', '2', '3')
	fmt.Print(string(moves))
}
