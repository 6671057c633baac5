package p2110

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the houses left unsorted": func(routers int, houses []int) int { return widestUpTo(farthest, routers, houses) },
		"the whole road never tried": func(routers int, houses []int) int {
			slices.Sort(houses)
			return max(1, widestUpTo(houses[len(houses)-1]-houses[0]-1, routers, houses))
		},
		"an answer only with exactly C placed": func(routers int, houses []int) int {
			slices.Sort(houses)
			if gap := widestUpTo(farthest, routers, houses); placed(houses, gap) == routers {
				return gap
			}
			return 0
		},
	}
}

func widestUpTo(most, routers int, houses []int) int {
	return setter.LastEnough(1, most, func(gap int) bool { return placed(houses, gap) >= routers })
}

func placed(houses []int, gap int) int {
	count, last := 1, houses[0]
	for _, house := range houses {
		if house-last >= gap {
			count, last = count+1, house
		}
	}
	return count
}
