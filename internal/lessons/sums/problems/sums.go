// Package problems holds the problems of the three lessons on sums of 1, 2 and 3.
package problems

import (
	"embed"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/judge/problem"
)

const (
	maxSum     = 1_000_000_000_000_000_000
	maxQueries = 1_000_000
)

//go:embed *.md
var texts embed.FS

// All returns each lesson's problem, followed by its practice problems.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{
		noRepeat(), small(), ordered(),
		ignoringOrder(), kth(), palindromic(),
		parity(), ofTerms(), upToTerms(),
	})
}

// queries completes a problem whose input is up to many queries of these numbers.
func queries(entry book.Entry, spec problem.Spec, many int, numbers ...problem.Number) *problem.Problem {
	entry.OpenQueries = true
	spec.Input = []problem.Shape{problem.Queries(problem.Int("T", 1, many).Reads(1, maxQueries), numbers...)}
	spec.MemoryLimit, spec.OnlyCases = 512, true
	return book.Problem(entry, spec)
}

// sumQueries completes one whose queries are each an n, tested up to maxN.
func sumQueries(entry book.Entry, spec problem.Spec, many, maxN, readN int) *problem.Problem {
	entry.Depth, spec.TimeLimit, spec.Cases = maxN, time.Second, sumCases(maxN)
	return queries(entry, spec, many, problem.Int("n", 1, maxN).Reads(1, readN))
}

func noRepeat() *problem.Problem {
	entry := book.Entry{Number: 15990, English: "Sums of 1, 2, 3 with no equal neighbours"}
	entry.Answer, entry.WarmUp = countEach(algo.SumsNoRepeat), fillTable(algo.SumsNoRepeat)
	return sumQueries(entry, problem.Spec{
		Name: "sums-no-repeat", Title: "1, 2, 3 더하기 5", Solution: algo.SumsNoRepeat,
	}, 10_000, 100_000, maxSum)
}

func small() *problem.Problem {
	entry := book.Entry{Number: 9095, English: "Ordered sums of 1, 2, 3 for small n", NoAllowance: true}
	entry.Answer = countEach(algo.SumsOrdered)
	// The answer is exact, and n = 34 is the last whose count is below the modulus.
	return sumQueries(entry, problem.Spec{Name: "sums-small", Title: "1, 2, 3 더하기", Solution: algo.SumsOrdered}, 100, 10, 34)
}

func ordered() *problem.Problem {
	entry := book.Entry{Number: 15988, English: "Ordered sums of 1, 2, 3"}
	entry.Answer, entry.ExtraTime = countEach(algo.SumsOrdered), 3*time.Second
	return sumQueries(entry, problem.Spec{Name: "sums-ordered", Title: "1, 2, 3 더하기 3", Solution: algo.SumsOrdered}, 10_000, 1_000_000, maxSum)
}

func ignoringOrder() *problem.Problem {
	entry := book.Entry{Number: 15989, English: "Sums of 1, 2, 3 ignoring order", NoAllowance: true}
	entry.Answer = onTwoCores(writeUnorderedSums)
	return sumQueries(entry, problem.Spec{Name: "sums-unordered", Title: "1, 2, 3 더하기 4", Solution: unorderedSums}, 1000, 10_000, maxSum)
}

func kth() *problem.Problem {
	entry := book.Entry{Number: 12101, English: "The kth sum of 1, 2, 3"}
	entry.Signature = "func(n, k int) string"
	return book.Problem(entry, problem.Spec{
		Name: "sums-kth", Title: "1, 2, 3 더하기 2", TimeLimit: time.Second, MemoryLimit: 512,
		Input:    []problem.Shape{problem.Line(problem.Int("n", 1, 10).Reads(1, 60), problem.Int("k", 1, 1<<31-1).Reads(1, maxSum))},
		Solution: kthSum, Cases: kthSumCases, OnlyCases: true,
	})
}

func palindromic() *problem.Problem {
	entry := book.Entry{Number: 15991, English: "Palindromic sums of 1, 2, 3"}
	entry.Answer = countEach(algo.SumsPalindromic)
	return sumQueries(entry, problem.Spec{
		Name: "sums-palindromic", Title: "1, 2, 3 더하기 6", Solution: algo.SumsPalindromic,
	}, 10_000, 100_000, maxSum)
}

func parity() *problem.Problem {
	entry := book.Entry{Number: 15993, English: "Sums of 1, 2, 3 with an odd or even number of terms"}
	entry.Answer, entry.Signature = onTwoCores(writeParitySums), "func(n int) (odd, even int)"
	entry.WarmUp = fillTable(algo.SumsOrdered)
	return sumQueries(entry, problem.Spec{
		Name: "sums-parity", Title: "1, 2, 3 더하기 8", Solution: algo.SumsParity,
		Print: func(w *format.Writer, odd, even int) { w.Ints(odd, even) },
	}, 10_000, 100_000, maxSum)
}

func ofTerms() *problem.Problem {
	return termQueries(book.Entry{Number: 15992, English: "Sums of 1, 2, 3 with exactly m terms"},
		problem.Spec{Name: "sums-of-terms", Title: "1, 2, 3 더하기 7", TimeLimit: time.Second / 4}, algo.SumsOfTerms)
}

func upToTerms() *problem.Problem {
	return termQueries(book.Entry{Number: 16195, English: "Sums of 1, 2, 3 with at most m terms"},
		problem.Spec{Name: "sums-up-to-terms", Title: "1, 2, 3 더하기 9", TimeLimit: time.Second}, algo.SumsUpToTerms)
}

func termQueries(entry book.Entry, spec problem.Spec, count func(n, m int) (int, error)) *problem.Problem {
	entry.Answer, entry.Signature = countEachPair(count), "func(n, m int) int"
	spec.Solution, spec.Cases = count, termsCases
	return queries(entry, spec, 1000, problem.Int("n", 1, 1000), problem.Int("m", 1, "n"))
}
