package p15993

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"a 32-bit sum": setter.WrongAt("1\n42\n", parity[int32]),
		"even before odd": setter.WrongAt("1\n1\n", func(n int) (int, int) {
			odd, even := parity[int](n)
			return even, odd
		}),
	}
}
