package p19951

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"undone at b":       setter.WrongWithin(1, marking(func(diff []int, a, b, k int) { diff[a] += k; diff[b] -= k })),
		"marks overwritten": setter.WrongWithin(2, marking(func(diff []int, a, b, k int) { diff[a], diff[b+1] = k, -k })),
	}
}

func marking(mark func(diff []int, a, b, k int)) func(heights []int, orders [][3]int) []int {
	return func(heights []int, orders [][3]int) []int {
		diff, added := make([]int, len(heights)+2), 0
		for _, order := range orders {
			mark(diff, order[0], order[1], order[2])
		}
		for i := range heights {
			added += diff[i+1]
			heights[i] += added
		}
		return heights
	}
}
