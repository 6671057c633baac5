//go:build ignore

package main

import "fmt"

func recurse(n int) int { return recurse(n+1) + 1 }

func main() {
	var what string
	var n, total int
	fmt.Scan(&what, &n)
	switch what {
	case "work":
		for i := range n * 5_000_000 {
			total += i * i % 7
		}
	case "spin":
		fmt.Println("before")
		for {
		}
	case "fill":
		cells := make([]int, n<<17)
		for i := range cells {
			cells[i] = total
		}
	case "grow":
		for queue := [][]int{}; ; queue[len(queue)-1][0]++ {
			queue = append(queue, make([]int, 100))
		}
	case "reserve":
		make([]byte, n<<20)[n<<19]++
	case "recurse":
		recurse(n)
	}
	fmt.Println(total)
}
