package main

import (
	"bufio"
	"fmt"
	"os"
)

var n, m int
var picked []int
var used [9]bool
var out = bufio.NewWriter(os.Stdout)

func pick() {
	// 다 골랐으면 출력합니다
	if len(picked) == m {
		for _, number := range picked {
			fmt.Fprint(out, number, " ")
		}
		fmt.Fprintln(out)
		return
	}
	for number := 1; number <= n; number++ {
		if used[number] {
			continue
		}
		// 고릅니다
		used[number] = true
		picked = append(picked, number)
		// 나머지를 맡깁니다
		pick()
		// 되돌립니다
		picked = picked[:len(picked)-1]
		used[number] = false
	}
}

func main() {
	fmt.Scan(&n, &m)
	pick()
	out.Flush()
}
