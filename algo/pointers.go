package algo

import "math"

const maxWindowValue = 1_000_000_000

// ShortestRunReaching returns the length of the shortest run of consecutive values
// whose sum is at least target, or 0 if there is none. The target is positive, and
// values are from 0 to 10^9. The complexity is O(n).
func ShortestRunReaching(target int, values []int) (int, error) {
	if err := inRange("the target", target, 1, math.MaxInt); err != nil {
		return 0, err
	}
	shortest, sum, left := 0, 0, 0
	for right, value := range values {
		if err := inRange("a value", value, 0, maxWindowValue); err != nil {
			return 0, err
		}
		for sum += value; sum >= target; left++ {
			if length := right - left + 1; shortest == 0 || length < shortest {
				shortest = length
			}
			sum -= values[left]
		}
	}
	return shortest, nil
}

// PairNearestZero returns two of the values whose sum is nearest to 0, the smaller
// first. Values are from -10^9 to 10^9. The complexity is O(n), by radix sort.
func PairNearestZero(values []int) (pair [2]int, err error) {
	if err := inRange("the number of values", len(values), 2, math.MaxInt); err != nil {
		return pair, err
	}
	sorted := make([]uint64, len(values))
	for i, value := range values {
		if err := inRange("a value", value, -maxWindowValue, maxWindowValue); err != nil {
			return pair, err
		}
		sorted[i] = uint64(value + maxWindowValue)
	}
	sortPackedKeys(sorted)
	for nearest := math.MaxInt; len(sorted) > 1; {
		low, high := int(sorted[0])-maxWindowValue, int(sorted[len(sorted)-1])-maxWindowValue
		if gap := max(low+high, -low-high); gap < nearest {
			nearest, pair = gap, [2]int{low, high}
		}
		if low+high < 0 {
			sorted = sorted[1:]
		} else {
			sorted = sorted[:len(sorted)-1]
		}
	}
	return pair, nil
}

// LongestRunWithRepeats returns the length of the longest run of consecutive values
// in which none occurs more than k times. Values are from 0 to 100,000. The
// complexity is O(n + the largest value).
func LongestRunWithRepeats(k int, values []int) (longest int, err error) {
	if err := inRange("k", k, 0, math.MaxInt); err != nil {
		return 0, err
	}
	largest := 0
	for _, value := range values {
		if err := inRange("a value", value, 0, 100_000); err != nil {
			return 0, err
		}
		largest = max(largest, value)
	}
	counts, left := make([]int, largest+1), 0
	for right, value := range values {
		for counts[value]++; counts[value] > k; left++ {
			counts[values[left]]--
		}
		longest = max(longest, right-left+1)
	}
	return longest, nil
}
