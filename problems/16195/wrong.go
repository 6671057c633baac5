package p16195

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"a total with no modulus": setter.WrongWithin(1, func(n, m int) int { return setter.Sum(setter.SumsByTerms[int](n)[:m+1]) }),
		"a 32-bit sum": func(n, m int) (count int) {
			for _, ways := range setter.SumsByTerms[int32](n)[:m+1] {
				count += int(ways)
			}
			return count % setter.Modulus
		},
		"a 32-bit total": func(n, m int) int {
			var count int32
			for _, ways := range setter.SumsByTerms[int](n)[:m+1] {
				count += int32(ways)
			}
			return int(count % setter.Modulus)
		},
	}
}
