package main

import (
	"fmt"
	"strings"
)

func stars(n int) []string {
	if n == 1 {
		return []string{"*"}
	}
	small := stars(n / 3)
	var rows []string
	for band := range 3 {
		for _, row := range small {
			centre := row
			if band == 1 {
				centre = strings.Repeat(" ", n/3)
			}
			rows = append(rows, row+centre+row)
		}
	}
	return rows
}

func main() {
	var n int
	fmt.Scan(&n)
	fmt.Println(strings.Join(stars(n), "\n"))
}
