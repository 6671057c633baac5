package algo

import (
	"errors"
	"math/bits"
	"slices"

	"github.com/algonote/algonote/internal/grid"
)

const longestSequence = 10_000

// LongestIncreasing returns the length of the longest strictly increasing
// subsequence of up to 10,000 values. The complexity is O(n log n).
func LongestIncreasing(values []int) (int, error) {
	if err := inRange("the number of values", len(values), 0, longestSequence); err != nil {
		return 0, err
	}
	var tails []int // tails[k] is the least value that ends a subsequence of k+1
	for _, value := range values {
		if k, _ := slices.BinarySearch(tails, value); k < len(tails) {
			tails[k] = value
		} else {
			tails = append(tails, value)
		}
	}
	return len(tails), nil
}

// LongestCommon returns the length of the longest common subsequence of the
// bytes of a and b, which have up to 10,000 each. It fills the usual table 64
// cells at a time, so the complexity is O(len(a) len(b) / 64).
func LongestCommon(a, b string) (int, error) {
	if err := errors.Join(inRange("the length of a", len(a), 0, longestSequence), inRange("the length of b", len(b), 0, longestSequence)); err != nil {
		return 0, err
	}
	words := (len(b) + 63) / 64
	places := grid.New[uint64](256, words) // of each byte in b
	for j := range len(b) {
		places[b[j]][j/64] |= 1 << (j % 64)
	}
	// A row of the table rises by 0 or 1 at each column; a set bit is a 0. In each
	// run of set bits, the addition moves the rise that ends it to its first match.
	flat := slices.Repeat([]uint64{1<<64 - 1}, words)
	for i := range len(a) {
		var sum, carry uint64
		for w, matches := range places[a[i]] {
			sum, carry = bits.Add64(flat[w], flat[w]&matches, carry)
			flat[w] = sum | flat[w]&^matches
		}
	}
	length := 0
	for _, word := range flat {
		length += bits.OnesCount64(^word)
	}
	return length, nil
}
