package p15992

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"at most m terms": setter.WrongAt("1\n2 2\n", func(n, m int) int { return setter.Sum(setter.SumsByTerms[int](n)[:m+1]) % setter.Modulus }),
		"a 32-bit sum":    func(n, m int) int { return int(setter.SumsByTerms[int32](n)[m]) },
	}
}
