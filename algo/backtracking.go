package algo

import (
	"fmt"
	"math"
	"slices"
)

const (
	maxPermuted    = 9
	maxQueens      = 16
	maxBruteQueens = 8
	maxSubsetSize  = 40
	maxSubsetValue = 1_000_000_000
	maxOperands    = 13
	maxOperand     = 100
	maxPartial     = 1_000_000_000
)

// Permutations returns every sequence of m different numbers from 1 to n, in
// dictionary order, for 1 ≤ m ≤ n ≤ 9.
func Permutations(n, m int) ([][]int, error) {
	if err := inRange("n", n, 1, maxPermuted); err != nil {
		return nil, err
	}
	if err := inRange("m", m, 1, n); err != nil {
		return nil, err
	}
	count := 1
	for i := range m {
		count *= n - i
	}
	all, picked := make([]int, 0, count*m), make([]int, m)
	var pick func(i int, used uint)
	pick = func(i int, used uint) {
		if i == m {
			all = append(all, picked...)
			return
		}
		for number := 1; number <= n; number++ {
			if used>>number&1 == 0 {
				picked[i] = number
				pick(i+1, used|1<<number)
			}
		}
	}
	pick(0, 0)
	return slices.AppendSeq(make([][]int, 0, count), slices.Chunk(all, m)), nil
}

// Queens counts the ways to put n queens on an n × n board so that none attacks
// another, for n from 1 to 16. The complexity is O(n!).
func Queens(n int) (int, error) {
	if err := inRange("n", n, 1, maxQueens); err != nil {
		return 0, err
	}
	if n == 1 {
		return 1, nil
	}
	// Of a placement and its mirror image, count the one whose first queen off
	// the middle column is in the lower half.
	all, half := uint32(1)<<n-1, uint32(1)<<(n/2)-1
	ways := completeQueens(half, all, 0, 0)
	if middle := half + 1; n%2 == 1 {
		ways += completeQueens(half&^(middle>>1), all^middle, middle<<1, middle>>1)
	}
	return 2 * ways, nil
}

// completeQueens tries each square of free in a row. The other masks are the
// empty columns, and the squares of that row that are attacked along a diagonal.
func completeQueens(free, empty, left, right uint32) (ways int) {
	for ; free != 0; free &= free - 1 {
		bit := free & -free
		empty, left, right := empty^bit, (left|bit)<<1, (right|bit)>>1
		switch next := empty &^ (left | right); {
		case next == 0:
		case empty&(empty-1) == 0: // the last queen has its square
			ways++
		default:
			ways += completeQueens(next, empty, left, right)
		}
	}
	return ways
}

// QueensBrute is [Queens] for n up to 8. It makes all n! placements with one queen
// in each row and column, and only then compares every two queens.
func QueensBrute(n int) (int, error) {
	if err := inRange("n", n, 1, maxBruteQueens); err != nil {
		return 0, err
	}
	placements, err := Permutations(n, n)
	return len(slices.DeleteFunc(placements, func(columns []int) bool {
		for row, column := range columns {
			for above, other := range columns[:row] {
				if row-above == max(column-other, other-column) {
					return true
				}
			}
		}
		return false
	})), err
}

// SubsetsWithSum counts the non-empty sets of positions whose values add up to
// sum. It takes 1 to 40 values within ±10^9. The complexity is O(2^(n/2)), as it
// pairs the sums of one half with those of the other.
func SubsetsWithSum(sum int, values []int) (int, error) {
	if err := inRange("the number of values", len(values), 1, maxSubsetSize); err != nil {
		return 0, err
	}
	for _, value := range values {
		if err := inRange("a value", value, -maxSubsetValue, maxSubsetValue); err != nil {
			return 0, err
		}
	}
	half := len(values) / 2
	inFirst := map[int]int{}
	for _, part := range subsetSums(values[:half]) {
		inFirst[part]++
	}
	ways := 0
	for _, part := range subsetSums(values[half:]) {
		ways += inFirst[sum-part]
	}
	if sum == 0 {
		ways-- // the empty set
	}
	return ways, nil
}

func subsetSums(values []int) []int {
	sums := make([]int, 1, 1<<len(values))
	for _, value := range values {
		for _, without := range sums {
			sums = append(sums, without+value)
		}
	}
	return sums
}

// InsertOperators returns the largest and smallest value of an expression that
// has the numbers in their order, and counts[0] to counts[3] of +, −, × and ÷
// between them. It is worked from left to right, and ÷ rounds toward zero. There
// may be 2 to 13 numbers from 1 to 100, and no partial result beyond ±10^9.
func InsertOperators(numbers, counts []int) (largest, smallest int, err error) {
	if err := checkExpression(numbers, counts); err != nil {
		return 0, 0, err
	}
	largest, smallest = math.MinInt, math.MaxInt
	left := [4]int(counts)
	var insert func(value int, rest []int)
	insert = func(value int, rest []int) {
		switch {
		case value < -maxPartial || value > maxPartial:
			err = inRange("a partial result", value, -maxPartial, maxPartial)
		case len(rest) == 0:
			largest, smallest = max(largest, value), min(smallest, value)
		default:
			for op, next := range [4]int{value + rest[0], value - rest[0], value * rest[0], value / rest[0]} {
				if left[op] > 0 && err == nil {
					left[op]--
					insert(next, rest[1:])
					left[op]++
				}
			}
		}
	}
	if insert(numbers[0], numbers[1:]); err != nil {
		return 0, 0, err
	}
	return largest, smallest, nil
}

func checkExpression(numbers, counts []int) error {
	if err := inRange("the number of operands", len(numbers), 2, maxOperands); err != nil {
		return err
	}
	for _, number := range numbers {
		if err := inRange("an operand", number, 1, maxOperand); err != nil {
			return err
		}
	}
	gaps := len(numbers) - 1
	if len(counts) != 4 || slices.Min(counts) < 0 || slices.Max(counts) > gaps || counts[0]+counts[1]+counts[2]+counts[3] != gaps {
		return fmt.Errorf("algo: the operators are %v, want four counts that add up to %d", counts, gaps)
	}
	return nil
}
