package p15990

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"an empty sum in every row": setter.WrongAt("1\n1\n", func(n int) int { return 2 * setter.Sum(byLastTerm(n)) % setter.Modulus }),
		"no last modulus":           setter.WrongAt("1\n60\n", func(n int) int { return setter.Sum(byLastTerm(n)) }),
		"a 32-bit total": setter.WrongAt("1\n73\n", func(n int) int {
			rows := byLastTerm(n)
			return int((int32(rows[0]) + int32(rows[1]) + int32(rows[2])) % setter.Modulus)
		}),
		"one row": setter.WrongAt("1\n2\n", func(n int) int { return setter.OrderedSums(n)[n] }),
	}
}
