package problems

import (
	"math/rand/v2"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/lessons/book"
)

func fiveMoveCases(random *rand.Rand) []string {
	cases := append(tinyBoards(), boards(fiveMoveBoards())...)
	for _, side := range []int{3, 3, 4, 4, 4, 5, 5, 6, 7, 10, 15, 19, 20} {
		cases = append(cases, randomBoard(random, side, book.Between(random, 30, 100), book.Between(random, 2, 5)))
	}
	return append(cases, randomBoard(random, 20, 100, 10), fullBoard())
}

func tenMoveCases(random *rand.Rand) []string {
	cases := append(tinyBoards(), boards(tenMoveBoards())...)
	for _, side := range []int{3, 4, 4, 5, 6} {
		cases = append(cases, randomBoard(random, side, book.Between(random, 50, 100), book.Between(random, 2, 5)))
	}
	// Only the tiles are many or only the board is large: with both, even a pruned
	// search takes seconds in a notebook.
	return append(cases, randomBoard(random, 12, 70, 8), randomBoard(random, 20, 2, 4), fullBoard())
}

// tinyBoards has one tile, a locked board, and every 2×2 board of 0 and 2 or
// of 2 and 4.
func tinyBoards() []string {
	list := [][][]int{{{2}}, {{1024}}, {{2, 4}, {8, 16}}}
	for _, tiles := range [][2]int{{0, 2}, {2, 4}} {
		for cells := 1; cells < 16; cells++ {
			list = append(list, grid.Of(2, 2, func(r, c int) int { return tiles[cells>>(2*r+c)&1] }))
		}
	}
	return boards(list)
}

// fullBoard makes the largest answer.
func fullBoard() string {
	return book.Counted(grid.Of(20, 20, func(int, int) int { return 1024 }))
}

func boards(list [][][]int) []string {
	var cases []string
	for _, board := range list {
		cases = append(cases, book.Counted(board))
	}
	return cases
}

// randomBoard fills about percent of the cells with tiles from 2 to 2^maxPower.
func randomBoard(random *rand.Rand, side, percent, maxPower int) string {
	board := grid.Of(side, side, func(int, int) int {
		if random.IntN(100) >= percent {
			return 0
		}
		return 1 << book.Between(random, 1, maxPower)
	})
	board[random.IntN(side)][random.IntN(side)] = 2 // never empty
	return book.Counted(board)
}
