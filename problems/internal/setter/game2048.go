package setter

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

const maxMoves = 20

// Game2048 completes a problem about the largest tile within so many moves.
func Game2048(d Definition, moves int) Definition {
	d.Spec.MemoryLimit, d.Spec.OnlyCases = 512, true
	d.Spec.Input = []problem.Shape{
		problem.Int("N", 1, 20).Reads(1, 32),
		problem.Grid("N", "N", problem.Int("board", 2, 1024).PowerOf(2).OrZero().Reads(2, 1<<30)),
	}
	d.Spec.Solution = func(board [][]int) (int, error) {
		play, err := algo.Game2048(board, moves)
		return play.Best, err
	}
	d.Right = map[string]any{"a pruned search": Player(moves)}
	d.Tuning.Testable = func(q format.Question) bool { return slices.Max(q.Tables[0].Cells) > 0 }
	d.Tuning.WithMoves = func(moves int) (*problem.Problem, error) {
		if moves < 0 || moves > maxMoves {
			return nil, message.New("the number of moves must be from 0 to %d, not %d",
				"이동 횟수는 0 이상 %d 이하여야 합니다(받은 값: %d)", maxMoves, moves)
		}
		return Game2048(d, moves).Problem(), nil
	}
	return d
}

// TinyBoards has one tile, a locked board, and every 2×2 board of 0 and 2 or
// of 2 and 4.
func TinyBoards() []string {
	list := [][][]int{{{2}}, {{1024}}, {{2, 4}, {8, 16}}}
	for _, tiles := range [][2]int{{0, 2}, {2, 4}} {
		for cells := 1; cells < 16; cells++ {
			list = append(list, grid.Of(2, 2, func(r, c int) int { return tiles[cells>>(2*r+c)&1] }))
		}
	}
	return Boards(list)
}

// FullBoard makes the largest answer.
func FullBoard() string {
	return Counted(grid.Of(20, 20, func(int, int) int { return 1024 }))
}

// Boards returns an input for each board.
func Boards(list [][][]int) []string {
	var cases []string
	for _, board := range list {
		cases = append(cases, Counted(board))
	}
	return cases
}

// RandomBoard fills about percent of the cells with tiles from 2 to 2^maxPower.
func RandomBoard(random *rand.Rand, side, percent, maxPower int) string {
	board := grid.Of(side, side, func(int, int) int {
		if random.IntN(100) >= percent {
			return 0
		}
		return 1 << Between(random, 1, maxPower)
	})
	board[random.IntN(side)][random.IntN(side)] = 2 // never empty
	return Counted(board)
}
