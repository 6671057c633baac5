package main

import (
	"fmt"
	"slices"
)

// 앞에서부터 둘씩 곱하고, 남은 하나는 그대로 더합니다
func inPairs(values []int) int {
	n, total := len(values), 0
	for i := 0; i+1 < n; i += 2 {
		total += values[i] * values[i+1]
	}
	if n%2 == 1 {
		total += values[n-1]
	}
	return total
}

func largestSum(values []int) int {
	slices.Sort(values)
	var low, high []int
	ones := 0
	for _, x := range values {
		if x <= 0 {
			low = append(low, x)
		} else if x >= 2 {
			high = append(high, x)
		} else {
			ones++
		}
	}
	slices.Reverse(high)
	return inPairs(low) + ones + inPairs(high)
}

func main() {
	var n int
	fmt.Scan(&n)
	values := make([]int, n)
	for i := range values {
		fmt.Scan(&values[i])
	}
	fmt.Println(largestSum(values))
}
