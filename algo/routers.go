package algo

import (
	"errors"
	"slices"
)

// RouterGap returns the largest that the smallest gap can be among count of the
// positions, which are from 0 to 10^9. count is from 2 to their number. The
// complexity is O(n log n + n log span).
func RouterGap(count int, positions []int) (int, error) {
	if err := inRange("count", count, 2, len(positions)); err != nil {
		return 0, err
	}
	sorted := slices.Clone(positions)
	slices.Sort(sorted)
	first, last := sorted[0], sorted[len(sorted)-1]
	if err := errors.Join(inRange("a position", first, 0, 1e9), inRange("a position", last, 0, 1e9)); err != nil {
		return 0, err
	}
	return largestEnough((last-first)/(count-1), func(gap int) bool {
		placed, free := 0, first
		for _, position := range sorted {
			if position >= free {
				placed, free = placed+1, position+gap
			}
		}
		return placed >= count
	}), nil
}
