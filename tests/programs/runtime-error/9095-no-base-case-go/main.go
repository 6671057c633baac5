package main

import "fmt"

func ways(n int) int { return ways(n-1) + ways(n-2) + ways(n-3) } // fault: 스택 오버플로

func main() {
	var t, n int
	for fmt.Scan(&t); t > 0; t-- {
		fmt.Scan(&n)
		fmt.Println(ways(n))
	}
}
