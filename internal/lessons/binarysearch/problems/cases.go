package problems

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/lessons/book"
)

// The cases are written out, as the generated ones would hold many inputs of
// megabytes. Small ones come first, since a time-out is not shrunk.

func draw(random *rand.Rand, count, low, high int) []int {
	values := make([]int, count)
	for i := range values {
		values[i] = book.Between(random, low, high)
	}
	return values
}

func memberCases(random *rand.Rand) (cases []string) {
	add := func(a, queries []int) {
		cases = append(cases, format.Collect(func(w *format.Writer) { w.Rows([][]int{{len(a)}, a, {len(queries)}, queries}) }))
	}
	add([]int{1}, []int{1})
	add([]int{2}, []int{1, 2, 3})
	for n := 2; n <= 9; n++ {
		evens := random.Perm(n)
		for i := range evens {
			evens[i] = 2*evens[i] + 2
		}
		add(evens, book.UpTo(2*n+1))
		add(draw(random, n, -3, 3), draw(random, 8, -4, 4))
	}
	ends := []int{math.MaxInt32, math.MinInt32, 0, -1, math.MaxInt32 - 1, math.MinInt32 + 1, 1}
	add(ends[:3], ends)
	add(ends[3:], ends)
	for _, n := range []int{1000, 100_000} {
		a := draw(random, n, math.MinInt32, math.MaxInt32)
		queries := slices.Concat(a[n/2:], draw(random, n/2, math.MinInt32, math.MaxInt32))
		random.Shuffle(n, func(i, j int) { queries[i], queries[j] = queries[j], queries[i] })
		add(a, queries)
		add(slices.Repeat([]int{7}, n), draw(random, n, 6, 8))
	}
	add(book.UpTo(100_000), draw(random, 100_000, 90_000, 110_000))
	return cases
}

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
		trees := draw(random, n, 1, 4*n)
		add(book.Between(random, 1, sum(trees)), trees...)
	}
	add(1, tallest)
	add(tallest, tallest)
	add(mostNeeded, tallest, tallest)
	add(1, slices.Repeat([]int{tallest}, 5)...)
	add(mostNeeded, slices.Repeat([]int{tallest}, 9)...)
	for _, n := range []int{30, 1000, 30_000} {
		add(book.Between(random, 1, mostNeeded), append(draw(random, n, 0, tallest), tallest, tallest)...)
	}
	add(mostNeeded, draw(random, 1_000_000, 0, tallest)...)
	return cases
}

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
		cables := draw(random, k, 1, 10*k)
		add(book.Between(random, k, min(4*k, sum(cables))), cables...)
	}
	add(1, longest-1)
	add(1, longest)
	add(2, longest, longest)
	add(3, longest, 1, longest-1)
	add(mostNeeded, longest)
	add(mostNeeded, slices.Repeat([]int{100}, 10_000)...)
	add(10_000, slices.Repeat([]int{longest}, 10_000)...)
	add(book.Between(random, 10_000, mostNeeded), draw(random, 10_000, 1, longest)...)
	add(mostNeeded, draw(random, 10_000, 1, longest)...)
	return cases
}
