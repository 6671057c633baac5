package p1967

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"only paths through the root":  setter.WrongAt("4\n1 2 1\n2 3 2\n2 4 2\n", bending(true, most)),
		"only two children":            setter.WrongAt("4\n1 2 1\n1 3 1\n1 4 2\n", bending(false, 2)),
		"children have larger numbers": setter.WrongAt("3\n1 3 1\n3 2 1\n", goesByFallingNumber),
	}
}

func bending(onlyAtRoot bool, mostChildren int) func(n int, edges [][3]int) int {
	return func(n int, edges [][3]int) (best int) {
		below := make([][][3]int, n+1)
		for _, e := range edges {
			below[e[0]] = append(below[e[0]], e)
		}
		var longestDown func(node int) int
		longestDown = func(node int) (down int) {
			for _, e := range below[node][:min(len(below[node]), mostChildren)] {
				branch := longestDown(e[1]) + e[2]
				if node == 1 || !onlyAtRoot {
					best = max(best, down+branch)
				}
				down = max(down, branch)
			}
			return down
		}
		longestDown(1)
		return best
	}
}

func goesByFallingNumber(n int, edges [][3]int) (best int) {
	slices.SortFunc(edges, func(a, b [3]int) int { return b[1] - a[1] })
	down := make([]int, n+1)
	for _, e := range edges {
		branch := down[e[1]] + e[2]
		best, down[e[0]] = max(best, down[e[0]]+branch), max(down[e[0]], branch)
	}
	return best
}
