package p11725

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"the first end is the parent":   setter.WrongAt("2\n2 1\n", choosing(func(_, _ int, _ []int) bool { return true })),
		"the smaller end is the parent": setter.WrongWithin(3, choosing(func(a, b int, _ []int) bool { return a < b })),
		"edges in one direction":        setter.WrongAt("2\n2 1\n", followsEdgesOneWay),
		"edges come from the root down": setter.WrongWithin(4, choosing(func(a, _ int, parents []int) bool { return a == 1 || parents[a] != 0 })),
	}
}

// choosing settles each edge as it comes, where isParent says whether a is b's parent.
func choosing(isParent func(a, b int, parents []int) bool) func(n int, edges [][2]int) []int {
	return func(n int, edges [][2]int) []int {
		parents := make([]int, n+1)
		for _, e := range edges {
			if isParent(e[0], e[1], parents) {
				parents[e[1]] = e[0]
			} else {
				parents[e[0]] = e[1]
			}
		}
		return parents[2:]
	}
}

func followsEdgesOneWay(n int, edges [][2]int) []int {
	below, parents := make([][]int, n+1), make([]int, n+1)
	for _, e := range edges {
		below[e[0]] = append(below[e[0]], e[1])
	}
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		for _, child := range below[queue[0]] {
			parents[child], queue = queue[0], append(queue, child)
		}
	}
	return parents[2:]
}
