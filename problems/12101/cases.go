package p12101

import (
	"math/rand/v2"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func kthSumCases(random *rand.Rand) []string {
	var cases []string
	for _, n := range setter.UpTo(10) {
		count, _ := algo.SumsOrdered(n) // n is in range
		ranks := setter.UpTo(count + 1)
		if n > 4 {
			ranks = []int{1, count, count + 1, setter.Between(random, 2, count), setter.Between(random, 2, count)}
		}
		for _, k := range ranks {
			cases = append(cases, setter.Line(n, k))
		}
	}
	return append(cases, setter.Line(10, 1<<31-1), setter.Line(1, 1<<31-1))
}
