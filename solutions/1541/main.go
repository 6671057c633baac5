package main

import (
	"fmt"
	"strconv"
	"strings"
)

func sumOf(group string) int {
	sum := 0
	for _, digits := range strings.Split(group, "+") {
		number, _ := strconv.Atoi(digits)
		sum += number
	}
	return sum
}

func least(expression string) int {
	groups := strings.Split(expression, "-")
	total := sumOf(groups[0])
	for _, group := range groups[1:] {
		total -= sumOf(group)
	}
	return total
}

func main() {
	var expression string
	fmt.Scan(&expression)
	fmt.Println(least(expression))
}
