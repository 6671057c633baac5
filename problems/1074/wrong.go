package p1074

import "github.com/algonote/algonote/algo"

func wrongSolutions() map[string]any {
	return map[string]any{
		"row and column swapped": func(n, r, c int) (int, error) { return algo.ZOrder(n, c, r) },
		"the middle line given to the first half": func(n, r, c int) (order int) {
			for half := 1 << (n - 1); half > 0; half /= 2 {
				if r > half {
					r, order = r-half, order+2*half*half
				}
				if c > half {
					c, order = c-half, order+half*half
				}
			}
			return order
		},
	}
}
