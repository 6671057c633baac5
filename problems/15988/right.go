package p15988

import "github.com/algonote/algonote/problems/internal/setter"

var memo []int

// memoised recurses a million calls deep.
func memoised(n int) int {
	if memo == nil {
		memo = append([]int{1, 1, 2}, make([]int, 1_000_000)...)
	}
	if memo[n] == 0 {
		memo[n] = (memoised(n-1) + memoised(n-2) + memoised(n-3)) % setter.Modulus
	}
	return memo[n]
}
