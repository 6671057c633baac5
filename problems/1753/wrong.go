package p1753

import (
	"cmp"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"edges both ways":             setter.WrongAt("2 1\n2\n1 2 1\n", followsEdgesBothWays),
		"the last of parallel edges":  setter.WrongWithin(3, keepsTheLastEdge),
		"settled when first reached":  setter.WrongWithin(4, settlesOnReaching),
		"a distance is never lowered": setter.WrongWithin(4, neverLowers),
		"infinity of only 100,000":    takesTooSmallAnInfinity,
	}
}

func followsEdgesBothWays(n, source int, edges [][3]int) ([]int, error) {
	for _, e := range edges {
		edges = append(edges, [3]int{e[1], e[0], e[2]})
	}
	return algo.ShortestDistances(n, source, edges)
}

func keepsTheLastEdge(n, source int, edges [][3]int) ([]int, error) {
	weights := map[[2]int]int{}
	for _, e := range edges {
		weights[[2]int(e[:2])] = e[2]
	}
	for i, e := range edges {
		edges[i][2] = weights[[2]int(e[:2])]
	}
	return algo.ShortestDistances(n, source, edges)
}

// neverLowers takes the nearest node first, but keeps the first distance that it writes.
func neverLowers(n, source int, edges [][3]int) []int {
	distances := slices.Repeat([]int{algo.Unreachable}, n+1)
	distances[source] = 0
	for waiting := []int{source}; len(waiting) > 0; {
		slices.SortFunc(waiting, func(a, b int) int { return cmp.Or(distances[a]-distances[b], a-b) })
		node := waiting[0]
		waiting = waiting[1:]
		for _, e := range edges {
			if e[0] == node && distances[e[1]] == algo.Unreachable {
				distances[e[1]], waiting = distances[node]+e[2], append(waiting, e[1])
			}
		}
	}
	return distances[1:]
}

// settlesOnReaching searches breadth first, as if all weights were equal.
func settlesOnReaching(n, source int, edges [][3]int) []int {
	leaving := make([][][3]int, n+1)
	for _, e := range edges {
		leaving[e[0]] = append(leaving[e[0]], e)
	}
	distances := slices.Repeat([]int{algo.Unreachable}, n+1)
	distances[source] = 0
	for queue := []int{source}; len(queue) > 0; queue = queue[1:] {
		for _, e := range leaving[queue[0]] {
			if distances[e[1]] == algo.Unreachable {
				distances[e[1]], queue = distances[e[0]]+e[2], append(queue, e[1])
			}
		}
	}
	return distances[1:]
}

func takesTooSmallAnInfinity(n, source int, edges [][3]int) ([]int, error) {
	distances, err := algo.ShortestDistances(n, source, edges)
	for node, distance := range distances {
		if distance >= 100_000 {
			distances[node] = algo.Unreachable
		}
	}
	return distances, err
}
