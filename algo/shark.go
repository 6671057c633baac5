package algo

import (
	"errors"
	"math"
	"slices"
)

// A SharkMeal is where and when a shark ate.
type SharkMeal struct{ Row, Column, Second int }

// SharkMeals returns the meals of the shark, the 9, in a sea of fish of sizes 1 to 6.
// It starts at size 2, cannot pass a larger fish, and goes to the nearest smaller one,
// the first in reading order on a tie. It grows by 1 after as many meals as its size.
// The complexity is O(fish × cells).
func SharkMeals(sea [][]int) (meals []SharkMeal, err error) {
	sharks := cellsHolding(sea, 9)
	if err := errors.Join(checkCellRange("sea", sea, 100, 0, 9), inRange("the number of sharks", len(sharks), 1, 1)); err != nil {
		return nil, err
	}
	b := frameBoard(sea, math.MaxInt)
	at, size, eaten, second := b.index(sharks[0][0], sharks[0][1]), 2, 0, 0
	for {
		b.cells[at] = 0
		fish, distance := nearestFish(b, at, size)
		if distance < 0 {
			return meals, nil
		}
		at, second = fish, second+distance
		meals = append(meals, SharkMeal{b.place(at)[0], b.place(at)[1], second})
		if eaten++; eaten == size {
			size, eaten = size+1, 0
		}
	}
}

// SharkSeconds returns the second of the last of [SharkMeals], or 0.
func SharkSeconds(sea [][]int) (int, error) {
	meals, err := SharkMeals(sea)
	if len(meals) == 0 {
		return 0, err
	}
	return meals[len(meals)-1].Second, nil
}

// nearestFish gives a distance of -1 if there is none.
func nearestFish(b framedBoard, from, size int) (fish, distance int) {
	seen := make([]bool, len(b.cells))
	seen[from] = true
	for ring := []int{from}; len(ring) > 0; distance++ {
		slices.Sort(ring)
		var next []int
		for _, at := range ring {
			if 0 < b.cells[at] && b.cells[at] < size {
				return at, distance
			}
			for _, to := range b.around(at) {
				if !seen[to] && b.cells[to] <= size {
					seen[to], next = true, append(next, to)
				}
			}
		}
		ring = next
	}
	return 0, -1
}
