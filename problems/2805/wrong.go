package p2805

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"a loop that never ends":        setter.Costly(sawForEver),
		"exactly enough taken as short": func(need int, trees []int) int { return sawIn[int](need+1, trees) },
		"a 32-bit sum":                  sawIn[int32],
		"an unsigned 32-bit sum":        sawIn[uint32],
		"a 32-bit sum that stops at M":  stopsAtM,
		"the same, tallest first": func(need int, trees []int) int {
			slices.Sort(trees)
			slices.Reverse(trees)
			return stopsAtM(need, trees)
		},
		"short trees giving minus wood": sawBelowZero,
	}
}

func wood[Sum int | int32 | uint32](trees []int, cut int) (total Sum) {
	for _, height := range trees {
		total += Sum(max(height-cut, 0))
	}
	return total
}

func sawIn[Sum int | int32 | uint32](need int, trees []int) int {
	return setter.LastEnough(0, slices.Max(trees), func(cut int) bool { return wood[Sum](trees, cut) >= Sum(need) })
}

func stopsAtM(need int, trees []int) int {
	return setter.LastEnough(0, slices.Max(trees), func(cut int) bool {
		var total int32
		for i := 0; i < len(trees) && total < int32(need); i++ {
			total += int32(max(trees[i]-cut, 0))
		}
		return total >= int32(need)
	})
}

func sawBelowZero(need int, trees []int) int { return (setter.Sum(trees) - need) / len(trees) }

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
