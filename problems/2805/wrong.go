package p2805

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"a loop that never ends":        sawForEver,
		"exactly enough taken as short": func(need int, trees []int) int { return sawIn[int](need+1, trees) },
		"a 32-bit sum":                  sawIn[int32],
		"short trees giving minus wood": sawBelowZero,
	}
}

func wood[Sum int | int32](trees []int, cut int) (total Sum) {
	for _, height := range trees {
		total += Sum(max(height-cut, 0))
	}
	return total
}

func sawIn[Sum int | int32](need int, trees []int) int {
	return setter.LastEnough(0, slices.Max(trees), func(cut int) bool { return wood[Sum](trees, cut) >= Sum(need) })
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
