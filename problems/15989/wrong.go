package p15989

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"each term once":    setter.WrongAt("1\n2\n", func(n int) int { return []int{1, 1, 1, 2, 1, 1, 1, 0}[min(n, 7)] }),
		"the loops swapped": setter.WrongAt("1\n3\n", func(n int) int { return setter.OrderedSums(n)[n] }),
		"rounding down":     setter.WrongAt("1\n3\n", func(n int) int { return ((n+3)*(n+3) - 1) / 12 }),
	}
}
