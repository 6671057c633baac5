package problems

import "slices"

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

func wood[Sum int | int32](trees []int, cut int) (total Sum) {
	for _, height := range trees {
		total += Sum(max(height-cut, 0))
	}
	return total
}

func sawIn[Sum int | int32](need int, trees []int) int {
	return lastEnough(0, slices.Max(trees), func(cut int) bool { return wood[Sum](trees, cut) >= Sum(need) })
}

func sawBelowZero(need int, trees []int) int { return (sum(trees) - need) / len(trees) }

func sawForEver(need int, trees []int) int {
	lo, hi := 0, slices.Max(trees)
	for lo < hi {
		if mid := (lo + hi) / 2; wood[int](trees, mid) >= need {
			lo = mid
		} else {
			hi = mid - 1
		}
	}
	return lo
}

func cutBetween[Length int | int32](lo, hi Length, need int, cables []int) int {
	return lastEnough(lo, hi, func(piece int) bool {
		pieces := 0
		for _, length := range cables {
			pieces += length / piece
		}
		return pieces >= need
	})
}

func lastEnough[Number int | int32](lo, hi Number, isEnough func(int) bool) (best int) {
	for lo <= hi {
		if mid := (lo + hi) / 2; isEnough(int(mid)) {
			best, lo = int(mid), mid+1
		} else {
			hi = mid - 1
		}
	}
	return best
}
