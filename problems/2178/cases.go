package p2178

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func mazeCases(random *rand.Rand) (cases []string) {
	add := func(maze [][]int) {
		cases = append(cases, setter.Line(len(maze), len(maze[0]))+setter.DigitRows(maze))
	}
	addRandom := func(rows, columns, walls int) {
		for {
			if maze := setter.Scattered(random, rows, columns, 1, 0, walls); hasPath(maze) {
				add(maze)
				return
			}
		}
	}
	addBothWays := func(maze [][]int) {
		add(maze)
		add(grid.Of(len(maze[0]), len(maze), func(r, c int) int { return maze[c][r] }))
	}
	addBothWays([][]int{{1, 1}, {0, 1}})
	addBothWays([][]int{{1, 1, 1}, {1, 1, 1}})
	addBothWays([][]int{{1, 1, 1}, {1, 0, 1}, {1, 1, 1}, {1, 1, 0}, {0, 1, 1}})
	addBothWays(setter.Winding(5, 1, 0))
	for side := 3; side <= 9; side++ {
		addRandom(side, setter.Between(random, 3, 9), 25)
	}
	addRandom(100, 100, 0) // has the most shortest paths, so a late mark costs most
	addBothWays(setter.Winding(97, 1, 0))
	addRandom(2, 100, 5)
	addRandom(100, 2, 5)
	addRandom(100, 100, 15)
	addRandom(100, 100, 33)
	return cases
}
