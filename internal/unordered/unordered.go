// Package unordered holds the formula for the sums of 1, 2 and 3 that ignore
// order, in machine words, for callers that cannot afford a big.Int.
package unordered

import "math/bits"

// Count returns the integer nearest (n+3)²/12, as high·2^64 + low.
func Count(n int) (high, low uint64) {
	high, low = bits.Mul64(uint64(n+3), uint64(n+3))
	low, carry := bits.Add64(low, 6, 0) // half of 12, to round to the nearest
	if high += carry; high == 0 {
		return 0, low / 12
	}
	low, _ = bits.Div64(high%12, low, 12)
	return high / 12, low
}
