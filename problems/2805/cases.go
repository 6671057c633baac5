package p2805

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/problems/internal/setter"
)

// treeCases are written out, as the generated ones would hold many inputs of
// megabytes. Small ones come first, since a time-out is not shrunk.
func treeCases(random *rand.Rand) (cases []string) {
	const tallest, mostNeeded = 1_000_000_000, 2_000_000_000
	add := func(need int, trees ...int) {
		cases = append(cases, format.Collect(func(w *format.Writer) { w.Rows([][]int{{len(trees), need}, trees}) }))
	}
	add(1, 1)
	add(2, 2, 4)
	for need := 1; need <= 9; need++ {
		add(need, 3, 0, 5, 1)
	}
	add(1, 4, 4, 4)
	for n := 1; n <= 10; n++ {
		trees := setter.Draw(random, n, 1, 4*n)
		add(setter.Between(random, 1, setter.Sum(trees)), trees...)
	}
	add(1, tallest)
	add(tallest, tallest)
	add(mostNeeded, tallest, tallest)
	add(1, slices.Repeat([]int{tallest}, 5)...)
	add(mostNeeded, slices.Repeat([]int{tallest}, 9)...)
	// Near the first cut of a search, a 32-bit sum leaps from below M to past 2^31, so
	// it does not help to stop at M. Equal trees do that in any order.
	add(mostNeeded, slices.Repeat([]int{990_000_000}, 5)...)
	for _, n := range []int{30, 1000, 30_000} {
		add(setter.Between(random, 1, mostNeeded), append(setter.Draw(random, n, 0, tallest), tallest, tallest)...)
	}
	add(mostNeeded, setter.Draw(random, 1_000_000, 0, tallest)...)
	return cases
}
