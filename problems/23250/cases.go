package p23250

import (
	"math/rand/v2"

	"github.com/algonote/algonote/problems/internal/setter"
)

func kthMoveCases(random *rand.Rand) []string {
	var cases []string
	for _, n := range setter.UpTo(4) {
		for _, k := range setter.UpTo(1<<n - 1) {
			cases = append(cases, setter.Line(n, k))
		}
	}
	for _, n := range []int{60, 59, 33} {
		middle := 1 << (n - 1)
		cases = append(cases, setter.Line(n, 2*middle-1), setter.Line(n, 1), setter.Line(n, middle-1), setter.Line(n, middle), setter.Line(n, middle+1))
	}
	for range 20 {
		n := setter.Between(random, 5, 60)
		cases = append(cases, setter.Line(n, setter.Between(random, 1, 1<<n-1)))
	}
	return cases
}
