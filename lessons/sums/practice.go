package sums

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/internal/lessons/book"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*practice.Ladder {
	oneQuery := func(largest int, taught ...practice.Way) *practice.Ladder {
		return &practice.Ladder{Axis: "n", Sizes: book.UpTo(largest), Drawn: 6, Input: func(n int) string { return book.Line(1) + book.Line(n) }, Taught: taught}
	}
	taught := func(rule algo.Rule) *practice.Ladder {
		way := func(name string, memo bool) practice.Way {
			return practice.Way{Name: name, Calls: func(n int) (int, error) {
				_, work, err := algo.SumsRecursive(rule, n, memo, nil)
				return work.Calls, err
			}}
		}
		return oneQuery(16, way("본문의 재귀", false), way("메모이제이션", true))
	}
	return map[int]*practice.Ladder{
		15990: taught(algo.NoRepeat), 15989: taught(algo.Unordered), 15993: taught(algo.Parity),
		9095: oneQuery(10), 15988: oneQuery(16), 15991: oneQuery(16),
	}
}
