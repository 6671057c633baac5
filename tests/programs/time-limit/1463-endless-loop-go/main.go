package main

import "fmt"

func main() {
	var n, steps int
	for fmt.Scan(&n); n != 1; steps++ {
		if n%3 == 0 {
			n /= 3
		} else if n%2 == 0 {
			n /= 2
		}
	}
	fmt.Println(steps)
}
