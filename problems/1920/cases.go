package p1920

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/problems/internal/setter"
)

// memberCases are written out, as the generated ones would hold many inputs of
// megabytes. Small ones come first, since a time-out is not shrunk.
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
		add(evens, setter.UpTo(2*n+1))
		add(setter.Draw(random, n, -3, 3), setter.Draw(random, 8, -4, 4))
	}
	ends := []int{math.MaxInt32, math.MinInt32, 0, -1, math.MaxInt32 - 1, math.MinInt32 + 1, 1}
	add(ends[:3], ends)
	add(ends[3:], ends)
	addHalfFound := func(n, low, high int) {
		a := setter.Draw(random, n, low, high)
		queries := slices.Concat(a[n/2:], setter.Draw(random, n/2, low, high))
		random.Shuffle(n, func(i, j int) { queries[i], queries[j] = queries[j], queries[i] })
		add(a, queries)
		add(slices.Repeat([]int{7}, n), setter.Draw(random, n, 6, 8))
	}
	addHalfFound(1000, math.MinInt32, math.MaxInt32)
	// The largest cases have short values, so that the search decides their time and
	// not the reading. In the first, a scan reads every value, even after sorting them.
	add(append(setter.Draw(random, 99_999, -99_999, 399_999), 999_999), setter.Draw(random, 100_000, 400_000, 999_998))
	addHalfFound(100_000, -99_999, 999_999)
	add(setter.UpTo(100_000), setter.Draw(random, 100_000, 90_000, 110_000))
	return cases
}
