package setter

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/judge/problem"
)

const (
	// Modulus is that of the problems about sums of 1, 2 and 3.
	Modulus = 1_000_000_009
	// MaxSum is the largest n that solve answers for most of them.
	MaxSum = 1_000_000_000_000_000_000
)

// queries completes a problem whose input is up to many queries of these numbers.
func queries(d Definition, many int, numbers ...problem.Number) Definition {
	d.Tuning.OpenQueries = true
	d.Spec.Input = []problem.Shape{problem.Queries(problem.Int("T", 1, many).Reads(1, 1_000_000), numbers...)}
	d.Spec.MemoryLimit, d.Spec.OnlyCases = 512, true
	return d
}

// SumQueries completes a problem that is tested on up to many queries, each an n
// up to maxN. Solve takes an n up to readN.
func SumQueries(d Definition, many, maxN, readN int) Definition {
	d.Spec.Cases = sumCases(maxN)
	return queries(d, many, problem.Int("n", 1, maxN).Reads(1, readN))
}

// TermQueries completes a problem whose queries are a sum n and a number of terms m.
func TermQueries(d Definition, count func(n, m int) (int, error)) Definition {
	d.Tuning.Answer, d.Tuning.Signature = countEachPair(count), "func(n, m int) int"
	d.Spec.Solution, d.Spec.Cases = count, termsCases
	return queries(d, 1000, problem.Int("n", 1, 1000), problem.Int("m", 1, "n"))
}

// ask returns the input with a query for each n.
func ask(ns ...int) string { return Counted(slices.Collect(slices.Chunk(ns, 1))) }

// askPairs returns the input with a query for each n and m.
func askPairs(values ...int) string { return Counted(slices.Collect(slices.Chunk(values, 2))) }

func sumCases(maxN int) func(*rand.Rand) []string {
	return func(random *rand.Rand) []string {
		cases := []string{
			ask(1), ask(2), ask(3), ask(4), ask(5),
			ask(UpTo(min(maxN, 20))...),
			ask(7, 7, 4, 1, 10),
		}
		if maxN > 127 {
			cases = append(cases, ask(127), ask(UpTo(127)...))
		}
		cases = append(cases, ask(maxN), ask(maxN-1, maxN-2, maxN-3))
		draw := func() int { return Between(random, 1, maxN) }
		for range 3 {
			cases = append(cases, ask(draw(), draw(), draw(), draw()))
		}
		return cases
	}
}

func termsCases(random *rand.Rand) []string {
	var small, middle []int
	for _, n := range UpTo(10) {
		for _, m := range UpTo(n) {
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
		n := Between(random, 1, 1000)
		values = append(values, n, Between(random, max(n/4, 1), n)) // far fewer terms make no sum
	}
	return askPairs(values...)
}

// OrderedSums is a learner's table: how many ordered sums 0, 1 … n have.
func OrderedSums(n int) []int {
	table := make([]int, n+1)
	table[0] = 1
	for sum := 1; sum <= n; sum++ {
		table[sum] = Sum(table[max(sum-3, 0):sum]) % Modulus
	}
	return table
}

// OrderedSumsRecursively counts the ordered sums of n with no table.
func OrderedSumsRecursively(n int) int {
	if n <= 0 {
		return max(n+1, 0)
	}
	return (OrderedSumsRecursively(n-1) + OrderedSumsRecursively(n-2) + OrderedSumsRecursively(n-3)) % Modulus
}

// SumsByTerms returns the counts of the sums of n with 0, 1 … n terms.
func SumsByTerms[Count int | int32](n int) []Count {
	table := grid.New[Count](n+1, n+1)
	table[0][0] = 1
	for sum := 1; sum <= n; sum++ {
		for terms := 1; terms <= sum; terms++ {
			for _, row := range table[max(sum-3, 0):sum] {
				table[sum][terms] += row[terms-1]
			}
			table[sum][terms] %= Modulus
		}
	}
	return table[n]
}
