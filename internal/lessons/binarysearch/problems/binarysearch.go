// Package problems holds the problems of the lesson on binary search.
package problems

import (
	"embed"
	"io"
	"math"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

//go:embed *.md
var texts embed.FS

// All returns the lesson's problems and its practice problem.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{members(), trees(), cables()})
}

func members() *problem.Problem {
	count := func(name string) problem.Number { return problem.Int(name, 1, 100_000).Reads(1, 1_000_000) }
	value := func(name string) problem.Number { return problem.Int(name, math.MinInt32, math.MaxInt32) }
	return book.Problem(book.Entry{Number: 1920, English: "Finding numbers"}, problem.Spec{
		Name: "find-numbers", Title: "수 찾기",
		Input:    []problem.Shape{count("N"), problem.List("N", value("a")), count("M"), problem.List("M", value("queries"))},
		Solution: algo.Members,
		Print: func(w io.Writer, found []bool) {
			lines := make([]byte, 0, 2*len(found))
			for _, is := range found {
				digit := byte('0')
				if is {
					digit = '1'
				}
				lines = append(lines, digit, '\n')
			}
			_, _ = w.Write(lines) // the judge's writer keeps its error
		},
		Cases: memberCases, OnlyCases: true,
		Wrong: map[string]any{
			"the first value never looked at": searchBetween(1, 0),
			"the last value never looked at":  searchBetween(0, 1),
			"the values left unsorted":        searchUnsorted,
		},
	})
}

func trees() *problem.Problem {
	return book.Problem(book.Entry{Number: 2805, English: "Cutting trees"}, problem.Spec{
		Name: "cut-trees", Title: "나무 자르기",
		Input: []problem.Shape{
			problem.Line(problem.Int("N", 1, 1_000_000).Reads(1, 5_000_000), problem.Int("M", 1, 2_000_000_000).Reads(1, 20_000_000_000)),
			problem.List("N", problem.Int("trees", 0, 1_000_000_000).Reads(0, 10_000_000_000)),
		},
		Solution: algo.SawHeight,
		Valid:    addsUpTo("M"),
		Cases:    treeCases, OnlyCases: true,
		Wrong: map[string]any{
			"a loop that never ends":        sawForEver,
			"exactly enough taken as short": func(need int, trees []int) int { return sawIn[int](need+1, trees) },
			"a 32-bit sum":                  sawIn[int32],
			"short trees giving minus wood": sawBelowZero,
		},
	})
}

func cables() *problem.Problem {
	return book.Problem(book.Entry{Number: 1654, English: "Cutting cables"}, problem.Spec{
		Name: "cut-cables", Title: "랜선 자르기",
		Input: []problem.Shape{
			problem.Line(problem.Int("K", 1, 10_000).Reads(1, 100_000), problem.Int("N", "K", 1_000_000).Reads(1, 10_000_000)),
			problem.Rows("K", problem.Int("cables", 1, math.MaxInt32)),
		},
		Solution: algo.CableLength,
		Valid:    addsUpTo("N"),
		Cases:    cableCases, OnlyCases: true,
		Wrong: map[string]any{
			"division by zero":               func(need int, cables []int) int { return cutBetween(0, slices.Max(cables), need, cables) },
			"the longest length never tried": func(need int, cables []int) int { return cutBetween(1, slices.Max(cables)-1, need, cables) },
			"no longer than the shortest":    func(need int, cables []int) int { return cutBetween(1, slices.Min(cables), need, cables) },
			"a 32-bit midpoint":              func(need int, cables []int) int { return cutBetween(1, int32(slices.Max(cables)), need, cables) },
		},
	})
}

// addsUpTo is the promise that an answer exists.
func addsUpTo(name string) func(need int, lengths []int) error {
	return func(need int, lengths []int) error {
		if total := sum(lengths); total < need {
			return message.New("the lengths add up to %d, which is less than %s = %d", "길이의 합(%d)이 %s(%d)보다 작습니다", total, name, need)
		}
		return nil
	}
}

func sum(values []int) (total int) {
	for _, value := range values {
		total += value
	}
	return total
}
