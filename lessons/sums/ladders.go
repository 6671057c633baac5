package sums

import (
	"fmt"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*lesson.Ladder {
	oneQuery := func(largest int, taught ...lesson.Way) *lesson.Ladder {
		return &lesson.Ladder{Axis: "n", Sizes: kit.Span(1, largest), Drawn: 6, Input: func(n int) string { return fmt.Sprintf("1\n%d\n", n) }, Taught: taught}
	}
	taught := func(rule algo.Rule) *lesson.Ladder {
		return oneQuery(16,
			lesson.Way{Name: "본문의 재귀", Run: func(n int) { recurse(rule, n, nil) }},
			lesson.Way{Name: "메모이제이션", Run: func(n int) { recurse(rule, n, map[cell]int{}) }})
	}
	return map[int]*lesson.Ladder{
		15990: taught(algo.NoRepeat), 15989: taught(algo.Unordered), 15993: taught(algo.Parity),
		9095: oneQuery(10), 15988: oneQuery(16), 15991: oneQuery(16),
	}
}
