package main

import "fmt"

func steps(n int) int { return 1 + min(steps(n/2)+n%2, steps(n/3)+n%3) } // fault: 스택 오버플로

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(steps(n))
}
