package main

import "fmt"

func main() {
	ways := make([]int, 100_000_000)
	ways[0], ways[1], ways[2] = 1, 1, 2
	for n := 3; n < 12; n++ {
		ways[n] = ways[n-1] + ways[n-2] + ways[n-3]
	}
	var t, n int
	for fmt.Scan(&t); t > 0; t-- {
		fmt.Scan(&n)
		fmt.Println(ways[n])
	}
}
