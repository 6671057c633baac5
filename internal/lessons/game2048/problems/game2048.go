// Package problems holds the problems of the lesson on 2048.
package problems

import (
	"embed"
	"slices"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/lessons/book"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

const maxMoves = 20

//go:embed *.md
var texts embed.FS

// All returns the lesson's problem and its practice problem.
func All() []*problem.Problem {
	return book.WithTexts(texts, []*problem.Problem{
		game(book.Entry{Number: 12100, English: "2048: the largest tile in five moves"},
			problem.Spec{Name: "2048", Title: "2048 (Easy)", Cases: fiveMoveCases}, 5),
		game(book.Entry{Number: 12094, English: "2048: the largest tile in ten moves", Tuning: book.Tuning{ExtraTime: 8 * time.Second}},
			problem.Spec{Name: "2048-ten", Title: "2048 (Hard)", Cases: tenMoveCases}, 10),
	})
}

func game(entry book.Entry, spec problem.Spec, moves int) *problem.Problem {
	spec.TimeLimit, spec.MemoryLimit, spec.OnlyCases = time.Second, 512, true
	spec.Input = []problem.Shape{
		problem.Int("N", 1, 20).Reads(1, 32),
		problem.Grid("N", "N", problem.Int("board", 2, 1024).PowerOf(2).OrZero().Reads(2, 1<<30)),
	}
	spec.Solution = func(board [][]int) (int, error) {
		play, err := algo.Game2048(board, moves)
		return play.Best, err
	}
	entry.Testable = func(q format.Question) bool { return slices.Max(q.Tables[0].Cells) > 0 }
	entry.WithMoves = func(moves int) (*grading.Problem, error) {
		if moves < 0 || moves > maxMoves {
			return nil, message.New("the number of moves must be from 0 to %d, not %d",
				"이동 횟수는 0 이상 %d 이하여야 합니다(받은 값: %d)", maxMoves, moves)
		}
		return game(entry, spec, moves), nil
	}
	return book.Problem(entry, spec)
}
