package p15991

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"no middle term": setter.WrongAt("1\n2\n", func(n int) int { return setter.OrderedSums(n)[n/2] }),
		"a 32-bit sum": func(n int) int {
			table := append(make([]int32, 0, n+6), 1, 1, 2, 2, 3, 3)
			for i := 6; i <= n; i++ {
				table = append(table, (table[i-2]+table[i-4]+table[i-6])%setter.Modulus)
			}
			return int(table[n])
		},
	}
}
