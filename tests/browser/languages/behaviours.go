//go:build ignore

package main

import (
	"bufio"
	"fmt"
	"os"
)

var total int

func deep(n int) (depth int) {
	if n == 0 {
		return 0
	}
	return deep(n-1) + 1
}

func main() {
	var what string
	var n int
	fmt.Fscan(bufio.NewReader(os.Stdin), &what, &n)
	switch what {
	case "count":
		total += n
		fmt.Println(total, "한글")
	case "deep":
		fmt.Println(deep(n))
	case "spin":
		for {
		}
	case "flood":
		for {
			fmt.Println("y")
		}
	case "exit":
		fmt.Println("bye")
		os.Exit(n)
	case "index":
		fmt.Println([]int{0}[n])
	}
}
