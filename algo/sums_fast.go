package algo

import (
	"math/big"

	"github.com/algonote/algonote/internal/unordered"
)

const maxFastSum = 1_000_000_000_000_000_000

// orderedSums counts ordered sums by their last term:
// a(n) = a(n-1) + a(n-2) + a(n-3).
var orderedSums = recurrence{
	first:   []uint32{1, 1, 2, 4, 7, 13},
	weights: termWindow{0, 0, 0, 1, 1, 1},
	table:   &termTable{},
}

// noRepeatSums is the total of the three rows of the taught table. Its
// generating function is (1+x)(1+x²)(1+x³) / (1 - x³ - x⁴ - x⁵ - 2x⁶), so
// a(n) = a(n-3) + a(n-4) + a(n-5) + 2a(n-6) from n = 7.
var noRepeatSums = recurrence{
	first:   []uint32{1, 1, 1, 3, 3, 4, 8},
	weights: termWindow{2, 1, 1, 1, 0, 0},
	table:   &termTable{},
}

// SumsOrdered counts the ordered sums of 1, 2 and 3 that make n, modulo [M],
// for n from 1 to 10^18.
//
// Below 2^20 it reads a table that grows on demand and is shared by all calls,
// so the amortized complexity is O(1). Above, it is O(log n) by matrix power.
func SumsOrdered(n int) (int, error) {
	if n < 1 || n > maxFastSum {
		return 0, sumOutOfRange(n)
	}
	return orderedSums.term(n), nil
}

// SumsNoRepeat counts the ordered sums of 1, 2 and 3 that make n and have no
// equal neighbours, modulo [M]. Limits and cost are those of [SumsOrdered].
func SumsNoRepeat(n int) (int, error) {
	if n < 1 || n > maxFastSum {
		return 0, sumOutOfRange(n)
	}
	return noRepeatSums.term(n), nil
}

// SumsParity counts the ordered sums of 1, 2 and 3 that make n with an odd and
// with an even number of terms, modulo [M]. Limits and cost are those of
// [SumsOrdered].
func SumsParity(n int) (odd, even int, err error) {
	if n < 1 || n > maxFastSum {
		return 0, 0, sumOutOfRange(n)
	}
	// Even minus odd is minus the sum of its last three values, so it repeats
	// every four. With the total, that fixes both counts.
	total, evenMinusOdd := orderedSums.term(n), evenMinusOddCycle[n&3]
	return halveModM(total - evenMinusOdd + M), halveModM(total + evenMinusOdd + M), nil
}

var evenMinusOddCycle = [4]int{1, -1, 0, 0}

// halveModM divides by two modulo M. M is odd, so either x or x + M is even.
func halveModM(x int) int {
	return int(uint(x+(x&1)*M) / 2 % M)
}

// SumsUnordered counts the sums of 1, 2 and 3 that make n, ignoring order, for
// n from 1 to 10^18. The count is exact: it is the integer nearest
// (n+3)²/12, which passes 64 bits. The complexity is O(1).
func SumsUnordered(n int) (*big.Int, error) {
	// Short enough to inline, which lets the result live on the caller's stack.
	return setUnorderedSums(new(big.Int), n)
}

func setUnorderedSums(count *big.Int, n int) (*big.Int, error) {
	if n < 1 || n > maxFastSum {
		return nil, sumOutOfRange(n)
	}
	high, low := unordered.Count(n)
	if high == 0 {
		return count.SetUint64(low), nil
	}
	return count.SetBits([]big.Word{big.Word(low), big.Word(high)}), nil
}

func sumOutOfRange(n int) error {
	return inRange("n", n, 1, maxFastSum)
}
