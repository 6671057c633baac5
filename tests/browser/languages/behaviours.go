//go:build ignore

package main

import (
	"bufio"
	"fmt"
	"os"
)

var total int

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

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
	case "fib":
		fmt.Println(fib(n))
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
	case "walk":
		var walk func(int, string, *int)
		walk = func(n int, path string, sum *int) {
			if n > 0 {
				walk(n-1, path+"L", sum)
			}
		}
		walk(n, "", &total)
	}
}
