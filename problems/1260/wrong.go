package p1260

import "slices"

func wrongSolutions() map[string]any {
	return map[string]any{
		"neighbours unsorted": leavesNeighboursUnsorted,
		"edges one way":       followsEdgesOneWay,
	}
}

func ordersOn(lists [][]int, start int) (deep, wide []int) {
	var dive func(node int)
	dive = func(node int) {
		deep = append(deep, node)
		for _, other := range lists[node] {
			if !slices.Contains(deep, other) {
				dive(other)
			}
		}
	}
	dive(start)
	wide = []int{start}
	for head := 0; head < len(wide); head++ {
		for _, other := range lists[wide[head]] {
			if !slices.Contains(wide, other) {
				wide = append(wide, other)
			}
		}
	}
	return deep, wide
}

func leavesNeighboursUnsorted(n, start int, edges [][]int) (deep, wide []int) {
	lists := make([][]int, n+1)
	for _, e := range edges {
		lists[e[0]], lists[e[1]] = append(lists[e[0]], e[1]), append(lists[e[1]], e[0])
	}
	return ordersOn(lists, start)
}

func followsEdgesOneWay(n, start int, edges [][]int) (deep, wide []int) {
	lists := make([][]int, n+1)
	for _, e := range edges {
		lists[e[0]] = append(lists[e[0]], e[1])
		slices.Sort(lists[e[0]])
	}
	return ordersOn(lists, start)
}
