package p9095

import (
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"order ignored": setter.WrongAt("1\n3\n", func(n int) int { return ((n+3)*(n+3) + 6) / 12 }),
		"no table for small n": setter.WrongAt("1\n1\n", func(n int) int {
			table := make([]int, n+1)
			table[1], table[2], table[3] = 1, 2, 4
			return table[n]
		}).Gets(problem.RuntimeError),
	}
}
