package hanoi

import (
	"fmt"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*lesson.Ladder {
	everyMove := &lesson.Ladder{
		Axis: "n", Sizes: kit.Span(1, 10), Drawn: 3,
		Input:  func(n int) string { return fmt.Sprintln(n) },
		Taught: []lesson.Way{{Name: "세 번 부르는 재귀", Run: threeCalls.solve}, {Name: "두 번 부르는 재귀", Run: twoCalls.solve}},
	}
	lastMove := &lesson.Ladder{Axis: "n", Sizes: kit.Span(1, 12), Drawn: 4, Input: func(n int) string { return fmt.Sprintln(n, 1<<n-1) }}
	return map[int]*lesson.Ladder{11729: everyMove, 1914: everyMove, 23250: lastMove}
}
