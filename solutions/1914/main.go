package main

import (
	"fmt"
	"math/big"
)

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
	// 2^100은 int64에도 들어가지 않습니다.
	one := big.NewInt(1)
	count := new(big.Int).Lsh(one, uint(n))
	fmt.Println(count.Sub(count, one))
	if n <= 20 {
		hanoi(n, '1', '2', '3')
		fmt.Print(string(moves))
	}
}
