package main

import "fmt"

// 100만 줄을 하나씩 출력하면 느려서 모아 둡니다.
var moves []byte

func move(from, to int) {
	moves = append(moves, byte('0'+from), ' ')
	moves = append(moves, byte('0'+to), '\n')
}

// 원판 num개를 from에서 to로 옮깁니다.
func hanoi(num, from, by, to int) {
	if num == 1 {
		move(from, to) // 기저 조건
		return
	}
	// ① 작은 탑을 보조 기둥으로
	hanoi(num-1, from, to, by)
	// ② 맨 아래 원판을 도착 기둥으로
	hanoi(1, from, by, to)
	// ③ 작은 탑을 도착 기둥으로
	hanoi(num-1, by, from, to)
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(1<<n - 1)
	hanoi(n, 1, 2, 3)
	fmt.Print(string(moves))
}
