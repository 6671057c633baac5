package p1654

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"division by zero":               func(need int, cables []int) int { return cutBetween(0, slices.Max(cables), need, cables) },
		"the longest length never tried": func(need int, cables []int) int { return cutBetween(1, slices.Max(cables)-1, need, cables) },
		"no longer than the shortest":    func(need int, cables []int) int { return cutBetween(1, slices.Min(cables), need, cables) },
		"a 32-bit end past the longest": func(need int, cables []int) int {
			return cutBetween(1, int(int32(slices.Max(cables)+1))-1, need, cables)
		},
		"a 32-bit midpoint": func(need int, cables []int) int { return cutBetween(1, int32(slices.Max(cables)), need, cables) },
	}
}

func cutBetween[Length int | int32](lo, hi Length, need int, cables []int) int {
	return setter.LastEnough(lo, hi, func(piece int) bool {
		pieces := 0
		for _, length := range cables {
			pieces += length / piece
		}
		return pieces >= need
	})
}
