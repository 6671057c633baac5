package problems

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/book"
)

// ask returns the input with a query for each n.
func ask(ns ...int) string { return book.Counted(slices.Collect(slices.Chunk(ns, 1))) }

// askPairs returns the input with a query for each n and m.
func askPairs(values ...int) string { return book.Counted(slices.Collect(slices.Chunk(values, 2))) }

func sumCases(maxN int) func(*rand.Rand) []string {
	return func(random *rand.Rand) []string {
		cases := []string{
			ask(1), ask(2), ask(3), ask(4), ask(5),
			ask(book.UpTo(min(maxN, 20))...),
			ask(7, 7, 4, 1, 10),
		}
		if maxN > 127 {
			cases = append(cases, ask(127), ask(book.UpTo(127)...))
		}
		cases = append(cases, ask(maxN), ask(maxN-1, maxN-2, maxN-3))
		draw := func() int { return book.Between(random, 1, maxN) }
		for range 3 {
			cases = append(cases, ask(draw(), draw(), draw(), draw()))
		}
		return cases
	}
}

func termsCases(random *rand.Rand) []string {
	var small, middle []int
	for _, n := range book.UpTo(10) {
		for _, m := range book.UpTo(n) {
			small = append(small, n, m)
		}
	}
	for n := 32; n <= 64; n++ {
		middle = append(middle, n, n*5/9)
	}
	return []string{
		askPairs(1, 1), askPairs(2, 1), askPairs(2, 2), askPairs(3, 1), askPairs(4, 1),
		askPairs(small...),
		askPairs(7, 4, 7, 4, 3, 2, 10, 5),
		askPairs(100, 55), askPairs(middle...),
		askPairs(1000, 550), askPairs(1000, 1000, 1000, 1, 1000, 333, 1000, 334, 999, 333),
		randomTerms(random, 4), randomTerms(random, 4), randomTerms(random, 4),
	}
}

func randomTerms(random *rand.Rand, count int) string {
	var values []int
	for range count {
		n := book.Between(random, 1, 1000)
		values = append(values, n, book.Between(random, max(n/4, 1), n)) // far fewer terms make no sum
	}
	return askPairs(values...)
}

func kthSumCases(random *rand.Rand) []string {
	var cases []string
	for _, n := range book.UpTo(10) {
		count, _ := algo.SumsOrdered(n) // n is in range
		ranks := book.UpTo(count + 1)
		if n > 4 {
			ranks = []int{1, count, count + 1, book.Between(random, 2, count), book.Between(random, 2, count)}
		}
		for _, k := range ranks {
			cases = append(cases, book.Line(n, k))
		}
	}
	return append(cases, book.Line(10, 1<<31-1), book.Line(1, 1<<31-1))
}
