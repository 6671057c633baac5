package hanoi

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/internal/lessons/book"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*practice.Ladder {
	way := func(name string, form algo.HanoiForm) practice.Way {
		return practice.Way{Name: name, Calls: func(n int) (int, error) {
			work, err := algo.HanoiTaught(n, form, nil)
			return work.Calls, err
		}}
	}
	everyMove := &practice.Ladder{
		Axis: "n", Sizes: book.UpTo(10), Drawn: 3,
		Input:  func(n int) string { return book.Line(n) },
		Taught: []practice.Way{way("세 번 부르는 재귀", algo.ThreeCalls), way("두 번 부르는 재귀", algo.TwoCalls)},
	}
	lastMove := &practice.Ladder{Axis: "n", Sizes: book.UpTo(12), Drawn: 4, Input: func(n int) string { return book.Line(n, 1<<n-1) }}
	return map[int]*practice.Ladder{11729: everyMove, 1914: everyMove, 23250: lastMove}
}
