package main

import "fmt"

var ways map[int]int

func main() {
	ways[0] = 1 // fault: null
	fmt.Println(ways[0])
}
