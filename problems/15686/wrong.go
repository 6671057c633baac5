package p15686

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"shops ranked one by one":     setter.WrongWithin(6, keepsTheBestSingles),
		"the best shop added in turn": setter.WrongWithin(6, addsGreedily),
	}
}

func totalDistance(city [][]int, kept ...[2]int) (total int) {
	for _, house := range setter.CellsOf(city, 1) {
		nearest := 2 * len(city)
		for _, shop := range kept {
			nearest = min(nearest, max(house[0]-shop[0], shop[0]-house[0])+max(house[1]-shop[1], shop[1]-house[1]))
		}
		total += nearest
	}
	return total
}

func keepsTheBestSingles(keep int, city [][]int) int {
	shops := setter.CellsOf(city, 2)
	slices.SortStableFunc(shops, func(a, b [2]int) int { return totalDistance(city, a) - totalDistance(city, b) })
	return totalDistance(city, shops[:keep]...)
}

func addsGreedily(keep int, city [][]int) int {
	var kept [][2]int
	for range keep {
		with := func(shop [2]int) int { return totalDistance(city, append(kept, shop)...) }
		kept = append(kept, slices.MinFunc(setter.CellsOf(city, 2), func(a, b [2]int) int { return with(a) - with(b) }))
	}
	return totalDistance(city, kept...)
}
