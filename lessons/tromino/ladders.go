package tromino

import (
	"fmt"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*lesson.Ladder {
	upTo := func(largest int) *lesson.Ladder {
		return &lesson.Ladder{
			Axis: "k", Sizes: kit.Span(1, largest), Drawn: 2,
			Input:  func(k int) string { return fmt.Sprintf("%d\n1 1\n", k) },
			Taught: []lesson.Way{{Name: "본문의 재귀", Run: func(k int) { newTiling(k, 1, 1).solve() }}},
		}
	}
	return map[int]*lesson.Ladder{14601: upTo(6), 14600: upTo(2)}
}
