package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strconv"
)

func abs(x int) int { return max(x, -x) }

func nearestPair(a []int) (low, high int) {
	slices.Sort(a)
	left, right := 0, len(a)-1
	low, high = a[left], a[right]
	for left < right {
		total := a[left] + a[right]
		if abs(total) < abs(low+high) {
			low, high = a[left], a[right]
		}
		if total < 0 {
			left++
		} else {
			right--
		}
	}
	return low, high
}

func main() {
	in := bufio.NewScanner(os.Stdin)
	in.Split(bufio.ScanWords)
	read := func() int {
		in.Scan()
		value, _ := strconv.Atoi(in.Text())
		return value
	}
	a := make([]int, read())
	for i := range a {
		a[i] = read()
	}
	fmt.Println(nearestPair(a))
}
