package algo

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"
)

// Members reports for each query whether it is among the values. There may be
// 1,000,000 of each. It uses a hash table, so the expected complexity is linear.
func Members(values, queries []int) ([]bool, error) {
	const most = 1_000_000
	if err := errors.Join(inRange("the number of values", len(values), 0, most), inRange("the number of queries", len(queries), 0, most)); err != nil {
		return nil, err
	}
	present := make(map[int]bool, len(values))
	for _, value := range values {
		present[value] = true
	}
	found := make([]bool, len(queries))
	for i, query := range queries {
		found[i] = present[query]
	}
	return found, nil
}

// SawHeight returns the highest whole cut above which the trees have at least
// need of wood. There may be 5,000,000 heights from 0 to 10^10, and need is
// from 1 to their sum. The complexity is O(n log height).
func SawHeight(need int, heights []int) (int, error) {
	if err := checkLengths("height", heights, 5_000_000, 0, 10_000_000_000, need); err != nil {
		return 0, err
	}
	return largestEnough(slices.Max(heights), func(cut int) bool {
		wood := 0
		for _, height := range heights {
			wood += max(height-cut, 0)
		}
		return wood >= need
	}), nil
}

// CableLength returns the longest whole length of which at least need pieces
// can be cut from the cables. There may be 100,000 lengths from 1 to 2^31 − 1,
// and need is from 1 to their sum. The complexity is O(n log length).
func CableLength(need int, lengths []int) (int, error) {
	if err := checkLengths("length", lengths, 100_000, 1, math.MaxInt32, need); err != nil {
		return 0, err
	}
	return largestEnough(slices.Max(lengths), func(piece int) bool {
		pieces := 0
		for _, length := range lengths {
			// A 32-bit division is the quicker one.
			if pieces += int(uint32(length) / uint32(piece)); pieces >= need {
				return true
			}
		}
		return false
	}), nil
}

// largestEnough returns the last of 1 to most that is enough, or else 0.
func largestEnough(most int, isEnough func(int) bool) int {
	return sort.Search(most, func(i int) bool { return !isEnough(i + 1) })
}

func checkLengths(name string, lengths []int, most, low, high, need int) error {
	if err := inRange("the number of "+name+"s", len(lengths), 1, most); err != nil {
		return err
	}
	sum := 0
	for i, length := range lengths {
		if length < low || length > high {
			return inRange(fmt.Sprint(name, " ", i), length, low, high)
		}
		sum += length
	}
	return inRange("need", need, 1, sum)
}
