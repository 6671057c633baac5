package p15988

import "github.com/algonote/algonote/problems/internal/setter"

var memo map[int]int

// memoised recurses a million calls deep.
func memoised(n int) int {
	if memo == nil {
		memo = map[int]int{-2: 0, -1: 0, 0: 1}
	}
	if _, known := memo[n]; !known {
		memo[n] = (memoised(n-1) + memoised(n-2) + memoised(n-3)) % setter.Modulus
	}
	return memo[n]
}
