package charts

import (
	"github.com/algonote/algonote/algo"
	boards "github.com/algonote/algonote/kit/board"
	game2048 "github.com/algonote/algonote/lessons/2048"
)

// Game2048Play lets the reader play up to the given moves, at most 20. It shows
// their path in the tree, and the first move that lost the best result.
func Game2048Play(board [][]int, moves int) {
	game2048.WithGame(game2048.Play, board, moves).Show()
}

// Game2048Slide steps through one move: rotate, shift, merge, shift, rotate back.
func Game2048Slide(board [][]int, dir algo.Direction) {
	boards.With(game2048.Slide, board).With("방향", int(dir)).At(0).Show()
}

// Game2048Player steps through the taught backtracking, for up to 5 moves.
func Game2048Player(board [][]int, moves int) {
	game2048.WithGame(game2048.Player, board, moves).At(1).Show()
}

// Game2048Tree shows the search tree of a board with a best path marked: whole
// up to 5 moves, and up to 20 a node at a time. In every figure of 2048, the
// board's side is at most 20.
func Game2048Tree(board [][]int, moves int) {
	game2048.WithGame(game2048.Tree, board, moves).Show()
}

// Game2048Pruning shows the tree of up to 5 moves shrink as prunings are switched on.
func Game2048Pruning(board [][]int, moves int) {
	game2048.WithGame(game2048.Pruning, board, moves).With("그대로인 이동 생략", 1).With("본 판 생략", 1).Show()
}

// Game2048Depths charts the nodes at each depth, up to 8, beside the different boards among them.
func Game2048Depths(board [][]int, moves int) {
	game2048.WithGame(game2048.Depths, board, moves).Show()
}

// Game2048Work charts the slides left after each improvement of the search, for up to 10 moves.
func Game2048Work(board [][]int, moves int) {
	game2048.WithGame(game2048.Work, board, moves).Show()
}
