package p1260

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func graphCases(random *rand.Rand) (cases []string) {
	add := func(n, start int, edges [][]int) {
		cases = append(cases, setter.Line(n, len(edges), start)+setter.Rows(edges))
	}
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
