package judge

import (
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
)

const maxMoves = 20

func game2048Problems() []*Problem {
	five := gameProblem(12100, "2048", message.New("2048: the largest tile in five moves", "2048: 다섯 번 움직여 만드는 가장 큰 타일"), 5)
	five.cases = fiveMoveCases
	ten := gameProblem(12094, "2048-ten", message.New("2048: the largest tile in ten moves", "2048: 열 번 움직여 만드는 가장 큰 타일"), 10)
	ten.cases, ten.extraTime = tenMoveCases, 8*time.Second
	return []*Problem{five, ten}
}

func gameProblem(number int, name string, title *Message, moves int) *Problem {
	return &Problem{
		Number:      number,
		Name:        name,
		Title:       title,
		input:       format.Board{MaxSide: 32, MaxTile: 1 << 30},
		answer:      bestTileWithin(moves),
		movesAnswer: bestTileWithin,
		signature: takes("func(board [][]int) int", func(f func([][]int) int, w *format.Writer, q question) {
			w.Ints(f(q.Grid()))
		}),
	}
}

func bestTileWithin(moves int) answerFunc {
	return func(w *format.Writer, q question) error {
		play, err := algo.Game2048(q.Board, moves)
		w.Ints(play.Best)
		return err
	}
}

func fiveMoveCases(random *rand.Rand) []question {
	return []question{randomBoard(random, 3, 50, 3)}
}

func tenMoveCases(random *rand.Rand) []question {
	return []question{randomBoard(random, 3, 50, 3)}
}

// randomBoard fills about percent of the cells with tiles from 2 to 2^maxPower.
func randomBoard(random *rand.Rand, side, percent, maxPower int) question {
	board := format.GridOf(side, func(int, int) int {
		if random.IntN(100) >= percent {
			return 0
		}
		return 1 << between(random, 1, maxPower)
	})
	board[random.IntN(side)][random.IntN(side)] = 2 // never empty
	return question{Board: board}
}
