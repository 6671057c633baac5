package backtracking

import (
	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/internal/lessons/book"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*practice.Ladder {
	taught := func(clash rule) []practice.Way {
		return []practice.Way{{Name: "본문의 재귀", Calls: func(n int) (int, error) { return countCalls(n, clash), nil }}}
	}
	return map[int]*practice.Ladder{
		// Queens that only keep their columns apart are the permutations.
		15649: {Axis: "N = M", Sizes: book.UpTo(6), Drawn: 3, Input: func(n int) string { return book.Line(n, n) }, Taught: taught(sharesColumn)},
		9663:  {Axis: "N", Sizes: book.UpTo(8), Drawn: 4, Input: func(n int) string { return book.Line(n) }, Taught: taught(attacks)},
	}
}
