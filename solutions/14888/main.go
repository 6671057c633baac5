package main

import (
	"fmt"
	"math"
)

var n int
var numbers [11]int
var counts [4]int
var largest, smallest = math.MinInt, math.MaxInt

func apply(op, a, b int) int {
	switch op {
	case 0:
		return a + b
	case 1:
		return a - b
	case 2:
		return a * b
	}
	return a / b
}

// insert는 i번째 수 앞에 넣을 연산자를 고릅니다.
func insert(i, value int) {
	if i == n {
		largest = max(largest, value)
		smallest = min(smallest, value)
		return
	}
	for op := range 4 {
		if counts[op] == 0 {
			continue
		}
		counts[op]--
		insert(i+1, apply(op, value, numbers[i]))
		counts[op]++
	}
}

func main() {
	fmt.Scan(&n)
	for i := range n {
		fmt.Scan(&numbers[i])
	}
	for op := range 4 {
		fmt.Scan(&counts[op])
	}
	insert(1, numbers[0])
	fmt.Println(largest)
	fmt.Println(smallest)
}
