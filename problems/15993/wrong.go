package p15993

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"each row from itself": setter.WrongAt("1\n4\n", neverFlips),
		"a 32-bit sum":         setter.WrongAt("1\n42\n", parity[int32]),
		"even before odd": setter.WrongAt("1\n1\n", func(n int) (int, int) {
			odd, even := parity[int](n)
			return even, odd
		}),
	}
}

func neverFlips(n int) (odd, even int) {
	rows := [2][]int{{0, 0, 1, 2}, {0, 1, 1, 2}}
	for sum := 4; sum <= n; sum++ {
		for i, row := range rows {
			rows[i] = append(row, setter.Sum(row[sum-3:])%setter.Modulus)
		}
	}
	return rows[1][n], rows[0][n]
}
