package p1197

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"marks on nodes for a cycle": setter.WrongWithin(4, marksUsedNodes),
		"the lightest V-1 edges":     setter.WrongWithin(4, takesTheLightest),
		"no negative weights": setter.WrongWithin(2, func(n int, edges [][3]int) (int, error) {
			for i := range edges {
				edges[i][2] = max(edges[i][2], 0)
			}
			return algo.SpanningWeight(n, edges)
		}),
	}
}

func byWeight(edges [][3]int) [][3]int {
	slices.SortStableFunc(edges, func(a, b [3]int) int { return a[2] - b[2] })
	return edges
}

func marksUsedNodes(n int, edges [][3]int) (total int) {
	isUsed := make([]bool, n+1)
	for _, e := range byWeight(edges) {
		if !isUsed[e[0]] || !isUsed[e[1]] {
			isUsed[e[0]], isUsed[e[1]], total = true, true, total+e[2]
		}
	}
	return total
}

func takesTheLightest(n int, edges [][3]int) (total int) {
	for _, e := range byWeight(edges)[:n-1] {
		total += e[2]
	}
	return total
}
