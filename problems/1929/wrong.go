package p1929

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"1 taken for a prime":      setter.WrongAt("1 2\n", sieving(1, func(p, n int) bool { return p*p <= n })),
		"the square root left out": setter.WrongWithin(3, sieving(2, func(p, n int) bool { return p*p < n })),
	}
}

// sieving prints from first on, and strikes out the multiples of each p that strikes allows.
func sieving(first int, strikes func(p, n int) bool) func(m, n int) []int {
	return func(m, n int) (primes []int) {
		isStruck := make([]bool, n+1)
		for p := 2; strikes(p, n); p++ {
			for multiple := p * p; multiple <= n; multiple += p {
				isStruck[multiple] = true
			}
		}
		for x := max(m, first); x <= n; x++ {
			if !isStruck[x] {
				primes = append(primes, x)
			}
		}
		return primes
	}
}
