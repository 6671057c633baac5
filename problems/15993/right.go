package p15993

import "github.com/algonote/algonote/problems/internal/setter"

func parity[T int | int32](n int) (odd, even int) {
	odds, evens := make([]T, n+3), make([]T, n+3) // index 2 is the sum 0
	evens[2] = 1
	for i := 3; i < n+3; i++ {
		odds[i], evens[i] = setter.Sum(evens[i-3:i])%setter.Modulus, setter.Sum(odds[i-3:i])%setter.Modulus
	}
	return int(odds[n+2]), int(evens[n+2])
}
