package p2252

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"queued at the first edge": setter.WrongWithin(4, searchesBreadthFirst).Because("must stand before"),
		"back to front": setter.WrongWithin(2, func(n int, pairs [][2]int) ([]int, error) {
			order, err := algo.TopologicalOrder(n, pairs)
			slices.Reverse(order)
			return order, err
		}).Because("must stand before"),
		"only pupils in a pair": setter.WrongWithin(3, leavesOutTheUnpaired).Because("missing"),
	}
}

func searchesBreadthFirst(n int, pairs [][2]int) (order []int) {
	behind, isWaiting := make([][]int, n+1), make([]bool, n+1)
	for _, pair := range pairs {
		behind[pair[0]], isWaiting[pair[1]] = append(behind[pair[0]], pair[1]), true
	}
	order = slices.DeleteFunc(setter.UpTo(n), func(pupil int) bool { return isWaiting[pupil] })
	for i := 0; i < len(order); i++ {
		for _, pupil := range behind[order[i]] {
			if isWaiting[pupil] {
				order, isWaiting[pupil] = append(order, pupil), false
			}
		}
	}
	return order
}

func leavesOutTheUnpaired(n int, pairs [][2]int) ([]int, error) {
	isPaired := make([]bool, n+1)
	for _, pair := range pairs {
		isPaired[pair[0]], isPaired[pair[1]] = true, true
	}
	order, err := algo.TopologicalOrder(n, pairs)
	return slices.DeleteFunc(order, func(pupil int) bool { return !isPaired[pupil] }), err
}
