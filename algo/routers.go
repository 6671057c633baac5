package algo

// RouterGap returns the largest that the smallest gap can be among count of the
// positions, which are from 0 to 10^9. count is from 2 to their number. The
// complexity is O(n log span).
func RouterGap(count int, positions []int) (int, error) {
	if err := inRange("count", count, 2, len(positions)); err != nil {
		return 0, err
	}
	sorted := make([]uint64, len(positions))
	for i, position := range positions {
		if position < 0 || position > 1e9 {
			return 0, inRange("a position", position, 0, 1e9)
		}
		sorted[i] = uint64(position)
	}
	sortPackedKeys(sorted)
	span := int(sorted[len(sorted)-1] - sorted[0])
	return largestEnough(span/(count-1), func(gap int) bool {
		placed, free := 0, sorted[0]
		for _, position := range sorted {
			if position >= free {
				placed, free = placed+1, position+uint64(gap)
			}
		}
		return placed >= count
	}), nil
}
