package problems

import (
	"math/rand/v2"
	"strings"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/lessons/book"
)

func text(rows [][]int) string { return format.Collect(func(w *format.Writer) { w.Rows(rows) }) }

func graphCases(random *rand.Rand) (cases []string) {
	add := func(n, start int, edges [][]int) { cases = append(cases, book.Line(n, len(edges), start)+text(edges)) }
	addRandom := func(n, m int) {
		edges := make([][]int, m)
		for i := range edges {
			a := random.IntN(n)
			edges[i] = []int{a + 1, (a+1+random.IntN(n-1))%n + 1}
		}
		add(n, edges[0][1], edges)
	}
	add(2, 1, [][]int{{1, 2}})
	add(2, 2, [][]int{{1, 2}, {1, 2}})
	add(3, 3, [][]int{{1, 2}})
	add(3, 1, [][]int{{1, 3}, {1, 2}})
	add(4, 1, [][]int{{1, 2}, {1, 3}, {1, 4}, {2, 4}})
	for n := 4; n <= 13; n++ {
		addRandom(n, n+random.IntN(n))
	}
	// A path is the deepest recursion, and a star the longest queue.
	nodes := random.Perm(1000)
	add(1000, nodes[0]+1, grid.Of(999, 2, func(edge, end int) int { return nodes[edge+end] + 1 }))
	add(1000, nodes[0]+1, grid.Of(999, 2, func(edge, end int) int { return nodes[end*(edge+1)] + 1 }))
	addRandom(1000, 700)
	addRandom(30, 10_000)
	addRandom(1000, 10_000)
	return cases
}

// winding is a square with one corridor, which turns at alternate ends of its rows.
func winding(side, open, wall int) [][]int {
	return grid.Of(side, side, func(r, c int) int {
		if r%2 == 0 || r%4 == 1 && c == side-1 || r%4 == 3 && c == 0 {
			return open
		}
		return wall
	})
}

// scattered has usual in each cell, but for percent in a hundred that are other.
func scattered(random *rand.Rand, rows, columns, usual, other, percent int) [][]int {
	return grid.Of(rows, columns, func(_, _ int) int {
		if random.IntN(100) < percent {
			return other
		}
		return usual
	})
}

func mazeCases(random *rand.Rand) (cases []string) {
	add := func(maze [][]int) {
		cases = append(cases, book.Line(len(maze), len(maze[0]))+strings.ReplaceAll(text(maze), " ", ""))
	}
	addRandom := func(rows, columns, walls int) {
		for {
			if maze := scattered(random, rows, columns, 1, 0, walls); hasPath(maze) {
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
	addBothWays(winding(5, 1, 0))
	for side := 3; side <= 9; side++ {
		addRandom(side, book.Between(random, 3, 9), 25)
	}
	addRandom(100, 100, 0) // has the most shortest paths, so a late mark costs most
	addBothWays(winding(97, 1, 0))
	addRandom(2, 100, 5)
	addRandom(100, 2, 5)
	addRandom(100, 100, 15)
	addRandom(100, 100, 33)
	return cases
}

func boxCases(random *rand.Rand) (cases []string) {
	add := func(box [][]int) { cases = append(cases, book.Line(len(box[0]), len(box))+text(box)) }
	addRandom := func(rows, columns, empty, ripe int) {
		box := scattered(random, rows, columns, 0, -1, empty)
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
		addRandom(side, book.Between(random, 2, 9), 12, 1+side%3)
	}
	addRandom(2, 1000, 0, 2)
	addRandom(1000, 2, 0, 2)
	addRandom(100, 150, 30, 20)
	corridor := winding(401, 0, -1) // takes more days than 16 bits hold
	corridor[0][0] = 1
	add(corridor)
	addRandom(1000, 1000, 0, 1)
	// Taken in reading order, each of these sources is nearer than all before it
	// to everything below and to its right.
	add(grid.Of(1000, 1000, func(r, c int) int { return max(0, 1-r%5-c%5) }))
	return cases
}
