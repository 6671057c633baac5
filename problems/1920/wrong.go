package p1920

import "slices"

func wrongSolutions() map[string]any {
	return map[string]any{
		"the first value never looked at": searchBetween(1, 0),
		"the last value never looked at":  searchBetween(0, 1),
		"compared by a 32-bit difference": comparesBySubtracting,
		"the values left unsorted":        searchUnsorted,
	}
}

// searchBetween leaves so many of the first and last values out of its search.
func searchBetween(first, last int) func(a, queries []int) []bool {
	return func(a, queries []int) []bool {
		return searchUnsorted(slices.Sorted(slices.Values(a))[first:len(a)-last], queries)
	}
}

func searchUnsorted(a, queries []int) []bool {
	found := make([]bool, len(queries))
	for i, query := range queries {
		_, found[i] = slices.BinarySearch(a, query)
	}
	return found
}

func comparesBySubtracting(a, queries []int) []bool {
	slices.SortFunc(a, func(x, y int) int { return int(int32(x - y)) })
	return searchUnsorted(a, queries)
}
