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
	cases := append(tinyBoards(), boards(fiveMoveBoards())...)
	for _, side := range []int{3, 3, 4, 4, 4, 5, 5, 6, 7, 10, 15, 19, 20} {
		cases = append(cases, randomBoard(random, side, between(random, 30, 100), between(random, 2, 5)))
	}
	return append(cases, randomBoard(random, 20, 100, 10), fullBoard())
}

func tenMoveCases(random *rand.Rand) []question {
	cases := append(tinyBoards(), boards(tenMoveBoards())...)
	for _, side := range []int{3, 4, 4, 5, 6} {
		cases = append(cases, randomBoard(random, side, between(random, 50, 100), between(random, 2, 5)))
	}
	// Only the tiles are many or only the board is large: with both, even a pruned
	// search takes seconds in a notebook.
	return append(cases, randomBoard(random, 12, 70, 8), randomBoard(random, 20, 2, 4), fullBoard())
}

// tinyBoards has one tile, a locked board, and every 2×2 board of 0 and 2 or
// of 2 and 4.
func tinyBoards() []question {
	list := [][][]int{{{2}}, {{1024}}, {{2, 4}, {8, 16}}}
	for _, tiles := range [][2]int{{0, 2}, {2, 4}} {
		for cells := 1; cells < 16; cells++ {
			list = append(list, format.GridOf(2, func(r, c int) int { return tiles[cells>>(2*r+c)&1] }))
		}
	}
	return boards(list)
}

// fullBoard makes the largest answer.
func fullBoard() question {
	return question{Board: format.GridOf(20, func(int, int) int { return 1024 })}
}

func boards(list [][][]int) []question {
	var cases []question
	for _, board := range list {
		cases = append(cases, question{Board: board})
	}
	return cases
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
