package main

import "fmt"

const right, left = 2, 6

var gears [4]string

func turn(first, way int) {
	// 돌리기 전에 네 바퀴의 방향부터 정합니다
	var ways [4]int
	ways[first] = way
	for i := first; i < 3; i++ {
		if gears[i][right] != gears[i+1][left] {
			ways[i+1] = -ways[i]
		}
	}
	for i := first; i > 0; i-- {
		if gears[i][left] != gears[i-1][right] {
			ways[i-1] = -ways[i]
		}
	}
	for i, old := range gears {
		top := (8 - ways[i]) % 8
		gears[i] = old[top:] + old[:top]
	}
}

func main() {
	var k, score int
	fmt.Scan(&gears[0], &gears[1], &gears[2], &gears[3], &k)
	for range k {
		var number, way int
		fmt.Scan(&number, &way)
		turn(number-1, way)
	}
	for i, gear := range gears {
		score += int(gear[0]-'0') << i
	}
	fmt.Println(score)
}
