package algo

import "fmt"

// StepsToOne returns the fewest steps from n to 1, for n from 1 to 10^18. A step
// subtracts 1, or divides by 2 or 3 with no remainder. The complexity is O(log² n).
func StepsToOne(n int) (int, error) {
	if err := inRange("n", n, 1, 1e18); err != nil {
		return 0, err
	}
	// Subtracting d and then dividing by d is longer than dividing and then
	// subtracting 1, so only the remainder is ever subtracted before a division.
	known := map[int]int{1: 0, 2: 1}
	var steps func(n int) int
	steps = func(n int) int {
		best, found := known[n]
		if !found {
			best = 1 + min(n%2+steps(n/2), n%3+steps(n/3))
			known[n] = best
		}
		return best
	}
	return steps(n), nil
}

// ClimbStairs returns the best total of the scores of the stairs stepped on. A
// climb goes up one or two stairs at a time, never steps on three in a row, and
// ends on the last. There are 1 to 3,000 scores from 1 to 100,000. The
// complexity is O(n).
func ClimbStairs(scores []int) (int, error) {
	if err := inRange("the number of stairs", len(scores), 1, 3000); err != nil {
		return 0, err
	}
	// The best totals that end on the current stair as the first and as the
	// second of a run, and on the stair below it.
	var first, second, below int
	for _, score := range scores {
		if err := inRange("a score", score, 1, 100_000); err != nil {
			return 0, err
		}
		first, second, below = below+score, first+score, max(first, second)
	}
	return max(first, second), nil
}

// TriangleSum returns the largest sum on a path from the top of a triangle to its
// base, which goes from [r][c] to [r+1][c] or [r+1][c+1]. There are 1 to 5,000
// rows of values from 0 to 99,999. The complexity is O(n²) for n rows.
func TriangleSum(triangle [][]int) (int, error) {
	if err := inRange("the number of rows", len(triangle), 1, 5000); err != nil {
		return 0, err
	}
	below := make([]int, len(triangle)+1)
	for r := len(triangle) - 1; r >= 0; r-- {
		if len(triangle[r]) != r+1 {
			return 0, fmt.Errorf("algo: row %d of the triangle has %d values, want %d", r, len(triangle[r]), r+1)
		}
		for c, value := range triangle[r] {
			if value < 0 || value > 99_999 {
				return 0, inRange("a value", value, 0, 99_999)
			}
			below[c] = value + max(below[c], below[c+1])
		}
	}
	return below[0], nil
}
