package backtracking

import (
	"fmt"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*lesson.Ladder {
	taught := func(clash rule) []lesson.Way {
		return []lesson.Way{{Name: "본문의 재귀", Run: func(n int) {
			search(n, clash, func([]square) { defer kit.Call("place")() })
		}}}
	}
	return map[int]*lesson.Ladder{
		// Queens that only keep their columns apart are the permutations.
		15649: {Axis: "N = M", Sizes: kit.Span(1, 6), Drawn: 3, Input: func(n int) string { return fmt.Sprintln(n, n) }, Taught: taught(sharesColumn)},
		9663:  {Axis: "N", Sizes: kit.Span(1, 8), Drawn: 4, Input: func(n int) string { return fmt.Sprintln(n) }, Taught: taught(attacks)},
	}
}
