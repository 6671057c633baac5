package main

import (
	"fmt"
	"slices"
)

func fewestCoins(k int, coins []int) int {
	count := 0
	// 큰 동전부터
	for _, coin := range slices.Backward(coins) {
		count += k / coin
		k %= coin
	}
	return count
}

func main() {
	var n, k int
	fmt.Scan(&n, &k)
	coins := make([]int, n)
	for i := range coins {
		fmt.Scan(&coins[i])
	}
	fmt.Println(fewestCoins(k, coins))
}
