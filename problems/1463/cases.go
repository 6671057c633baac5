package p1463

import (
	"math/rand/v2"

	"github.com/algonote/algonote/problems/internal/setter"
)

func toOneCases(random *rand.Rand) []string {
	// 642 is the first multiple of 6 that is better halved than divided by 3.
	numbers := append(setter.UpTo(12), 16, 28, 80, 321, 642, setter.Between(random, 100, 999), setter.Between(random, 1000, 9999))
	var cases []string
	for _, n := range append(numbers, 1_000_000, 999_999, 1<<16, setter.Between(random, 10_000, 99_999), setter.Between(random, 100_000, 999_998)) {
		cases = append(cases, setter.Line(n))
	}
	return cases
}
