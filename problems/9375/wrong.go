package p9375

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"wearing nothing counted": setter.WrongAt("1\n0\n", func(items [][2]string) int { return product(items, 1) }),
		"every kind must be worn": setter.WrongWithin(1, func(items [][2]string) int { return min(len(items), 1) * product(items, 0) }),
		"two of a kind worn":      setter.WrongWithin(1, func(items [][2]string) int { return 1<<len(items) - 1 }),
	}
}

func product(items [][2]string, extra int) int {
	counts, ways := map[string]int{}, 1
	for _, item := range items {
		counts[item[1]]++
	}
	for _, count := range counts {
		ways *= count + extra
	}
	return ways
}
