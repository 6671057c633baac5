package tromino

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/app/practice"
	"github.com/algonote/algonote/internal/lessons/book"
)

// Ladders gives the inputs that a reader's calls are counted on, by problem number.
func Ladders() map[int]*practice.Ladder {
	upTo := func(largest int) *practice.Ladder {
		return &practice.Ladder{
			Axis: "k", Sizes: book.UpTo(largest), Drawn: 2,
			Input: func(k int) string { return book.Line(k) + book.Line(1, 1) },
			Taught: []practice.Way{{Name: "본문의 재귀", Calls: func(k int) (int, error) {
				_, work, err := algo.TrominoTaught(k, 1, 1, nil)
				return work.Calls, err
			}}},
		}
	}
	return map[int]*practice.Ladder{14601: upTo(6), 14600: upTo(2)}
}
