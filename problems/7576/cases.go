package p7576

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func boxCases(random *rand.Rand) (cases []string) {
	add := func(box [][]int) { cases = append(cases, setter.Line(len(box[0]), len(box))+setter.Rows(box)) }
	addRandom := func(rows, columns, empty, ripe int) {
		box := setter.Scattered(random, rows, columns, 0, -1, empty)
		for range ripe {
			box[random.IntN(rows)][random.IntN(columns)] = 1
		}
		add(box)
	}
	add([][]int{{1, 0}, {0, 0}})
	add([][]int{{1, 1}, {1, -1}})
	add([][]int{{0, 0}, {0, 0}})
	add([][]int{{1, -1}, {-1, 0}})
	add([][]int{{0, 1, 0}, {0, 0, 0}})
	add([][]int{{1, 0, 0, 0, 1}, {0, 0, -1, 0, 0}})
	for side := 3; side <= 10; side++ {
		addRandom(side, setter.Between(random, 2, 9), 12, 1+side%3)
	}
	addRandom(2, 1000, 0, 2)
	addRandom(1000, 2, 0, 2)
	addRandom(100, 150, 30, 20)
	// The most days: more than 16 bits hold, and the worst for a scan of the box each day.
	corridor := setter.Winding(999, 0, -1)
	corridor[0][0] = 1
	add(corridor)
	// The longest queue, the worst for a list that moves up at each removal.
	add(grid.Of(1000, 1000, func(r, c int) int { return min(1, 1998-r-c) }))
	addRandom(1000, 1000, 0, 1)
	// Taken in reading order, each of these sources is nearer than all before it
	// to everything below and to its right.
	add(grid.Of(1000, 1000, func(r, c int) int { return max(0, 1-r%5-c%5) }))
	return cases
}
