package p1182

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func subsetCases(random *rand.Rand) (cases []string) {
	add := func(sum int, values ...int) {
		cases = append(cases, setter.Line(len(values), sum)+setter.Line(values...))
	}
	add(1, 1)
	add(2, 1)
	add(0, 1, -1)
	add(0, 0)
	add(0, 3)
	add(1, 1, 0)
	add(2, 1, 1, 1)
	add(1, 3, -2)
	add(-3, -1, -2, 4)
	for n := 3; n <= 12; n++ {
		add(setter.Between(random, -3, 3), setter.Draw(random, n, -4, 4)...)
	}
	add(0, make([]int, 20)...)
	add(1_000_000, slices.Repeat([]int{100_000}, 20)...)
	add(-1_000_000, slices.Repeat([]int{-100_000}, 20)...)
	add(7, setter.Draw(random, 20, -20, 20)...)
	wide := setter.Draw(random, 20, -100_000, 100_000)
	add(wide[0]+wide[7]+wide[19], wide...)
	return cases
}
