package p15988

import (
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"a table one too short": setter.WrongAt("1\n1000000\n", func(n int) int { return setter.OrderedSums(min(n, 999_999))[n] }).
			Gets(problem.RuntimeError).Because("index out of range [1000000]"),
		"a 32-bit sum": func(n int) int {
			last := []int32{0, 0, 1}
			for range n {
				last[0], last[1], last[2] = last[1], last[2], setter.Sum(last)%setter.Modulus
			}
			return int(last[2])
		},
	}
}
