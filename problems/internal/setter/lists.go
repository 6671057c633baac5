package setter

import (
	"math/rand/v2"
	"slices"
)

// CountedLine returns a line with the number of values, and a line with the values.
func CountedLine(values []int) string { return Line(len(values)) + Rows([][]int{values}) }

// CountedColumn returns a line with the number of values, and a line for each.
func CountedColumn(values []int) string { return Counted(slices.Collect(slices.Chunk(values, 1))) }

// ShortLengths are those of small cases, the shortest first.
func ShortLengths() []int {
	return []int{1, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 7, 8, 9, 10, 12, 20, 50}
}

// DrawIntervals returns count starts and ends from 0 to last, which lie from
// shortest to longest apart.
func DrawIntervals(random *rand.Rand, count, last, shortest, longest int) [][]int {
	intervals := make([][]int, count)
	for i := range intervals {
		length := Between(random, shortest, min(longest, last))
		start := Between(random, 0, last-length)
		intervals[i] = []int{start, start + length}
	}
	return intervals
}
