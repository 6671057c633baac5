package algo

import (
	"errors"
	"math"
	"slices"
)

// BestShops returns so many shops of a city to keep, and the least total of each
// house's Manhattan distance to its nearest kept shop. A house is 1 and a shop is 2.
// With S shops, at most 20, the complexity is O(2^S × houses).
func BestShops(keep int, city [][]int) (kept [][2]int, total int, err error) {
	houses, shops := cellsHolding(city, 1), cellsHolding(city, 2)
	if err := errors.Join(checkCellRange("city", city, 1000, 0, 2), inRange("the number of shops", len(shops), 1, 20),
		inRange("the number to keep", keep, 1, len(shops))); err != nil {
		return nil, 0, err
	}
	// nearest[k] has each house's distance to the first k chosen shops.
	nearest, chosen := newGrid(keep+1, len(houses)), make([][2]int, keep)
	for h := range houses {
		nearest[0][h] = math.MaxInt
	}
	total = math.MaxInt
	var choose func(k, from, sum int)
	choose = func(k, from, sum int) {
		if k == keep {
			if sum < total {
				kept, total = slices.Clone(chosen), sum
			}
			return
		}
		for s := from; s+keep-k <= len(shops); s++ {
			chosen[k], sum = shops[s], 0
			for h, house := range houses {
				rows, columns := house[0]-shops[s][0], house[1]-shops[s][1]
				nearest[k+1][h] = min(nearest[k][h], max(rows, -rows)+max(columns, -columns))
				sum += nearest[k+1][h]
			}
			choose(k+1, s+1, sum)
		}
	}
	choose(0, 0, 0)
	return kept, total, nil
}

// LeastShopDistance is the total of [BestShops].
func LeastShopDistance(keep int, city [][]int) (int, error) {
	_, total, err := BestShops(keep, city)
	return total, err
}
