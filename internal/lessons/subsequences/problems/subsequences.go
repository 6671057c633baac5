// Package problems holds the problems of the lesson on subsequences.
package problems

import (
	"embed"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/judge/problem"
)

//go:embed *.md
var texts embed.FS

// All returns the lesson's problems.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{increasing(), common()})
}

func increasing() *problem.Problem {
	return book.Problem(book.Entry{Number: 11053, English: "The longest increasing subsequence"}, problem.Spec{
		Name: "lis", Title: "가장 긴 증가하는 부분 수열",
		Input: []problem.Shape{
			problem.Int("N", 1, 1000).Reads(1, 10_000),
			problem.List("N", problem.Int("a", 1, 1000).Reads(-1_000_000_000, 1_000_000_000)),
		},
		Solution: algo.LongestIncreasing,
		Cases: func(*rand.Rand) []string {
			falling := book.UpTo(1000)
			slices.Reverse(falling)
			var cases []string
			for _, a := range [][]int{{1, 5, 2, 3, 4}, {4, 5, 1, 2, 3}, {2, 3, 4, 1, 5}, {1, 2, 2, 3, 1}, book.UpTo(1000), falling} {
				cases = append(cases, book.Line(len(a))+book.Line(a...))
			}
			return cases
		},
		Wrong: map[string]any{
			"equal values taken as increasing": func(a []int) int { return slices.Max(endingAt(a, 0)) },
			"the last cell taken for the best": func(a []int) int { return endingAt(a, 1)[len(a)-1] },
			"every larger value taken at once": takeGreedily,
		},
	})
}

func common() *problem.Problem {
	word := func(name string) problem.Shape {
		return format.WordReads(problem.Word(name, 1, 1000, problem.Uppercase), 1, 10_000)
	}
	return book.Problem(book.Entry{Number: 9251, English: "The longest common subsequence"}, problem.Spec{
		Name: "lcs", Title: "LCS",
		Input:    []problem.Shape{word("a"), word("b")},
		Solution: algo.LongestCommon,
		Cases: func(*rand.Rand) []string {
			return []string{
				"ABC\nAC\n", "AA\nA\n", "A\nAA\n", "ABC\nBCA\n", "BCA\nABC\n", "AB\nCD\n",
				strings.Repeat("AB", 500) + "\n" + strings.Repeat("BA", 500) + "\n",
				strings.Repeat("A", 1000) + "\n" + strings.Repeat("Z", 1000) + "\n",
			}
		},
		Wrong: map[string]any{
			"a substring for a subsequence": longestSubstring,
			"the first match taken at once": matchGreedily,
		},
	})
}
