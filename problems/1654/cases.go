package p1654

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/problems/internal/setter"
)

func cableCases(random *rand.Rand) (cases []string) {
	const longest, mostNeeded = math.MaxInt32, 1_000_000
	add := func(need int, cables ...int) {
		cases = append(cases, format.Collect(func(w *format.Writer) {
			w.Ints(len(cables), need)
			w.Table(cables, 1)
		}))
	}
	add(1, 1)
	add(1, 6)
	add(2, 5, 5)
	add(2, 1, 9)
	for need := 3; need <= 13; need += 2 {
		add(need, 4, 2, 7)
	}
	for k := 1; k <= 10; k++ {
		cables := setter.Draw(random, k, 1, 10*k)
		add(setter.Between(random, k, min(4*k, setter.Sum(cables))), cables...)
	}
	add(1, longest-1)
	add(1, longest)
	add(2, longest, longest)
	add(3, longest, 1, longest-1)
	add(mostNeeded, longest)
	add(mostNeeded, slices.Repeat([]int{100}, 10_000)...)
	add(10_000, slices.Repeat([]int{longest}, 10_000)...)
	add(setter.Between(random, 10_000, mostNeeded), setter.Draw(random, 10_000, 1, longest)...)
	add(mostNeeded, setter.Draw(random, 10_000, 1, longest)...)
	// Much is wasted here, so the answer is far below the total divided by N.
	add(10_000, setter.Draw(random, 10_000, 1, longest)...)
	return cases
}
