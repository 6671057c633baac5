package charts

import (
	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/game2048"
)

// Game2048Play lets the reader play up to the given moves, at most 20. It shows
// their path in the tree, and the first move that lost the best result.
func Game2048Play(board [][]int, moves int) {
	parts.Show(game2048.Play, "input", parts.GridText(board), "moves", moves)
}

// Game2048Slide steps through one move: rotate, shift, merge, shift, rotate back.
func Game2048Slide(board [][]int, dir algo.Direction) {
	parts.Show(game2048.Slide, "input", parts.GridText(board), "direction", int(dir), "step", 0)
}

// Game2048Player steps through the taught backtracking, for up to 5 moves.
func Game2048Player(board [][]int, moves int) {
	parts.Show(game2048.Player, "input", parts.GridText(board), "moves", moves, "step", 1)
}

// Game2048Tree shows the search tree of a board with a best path marked: whole
// up to 5 moves, and up to 20 a node at a time. In every figure of 2048, the
// board's side is at most 20.
func Game2048Tree(board [][]int, moves int) {
	parts.Show(game2048.Tree, "input", parts.GridText(board), "moves", moves)
}

// Game2048Pruning shows the tree of up to 5 moves shrink as prunings are switched on.
func Game2048Pruning(board [][]int, moves int) {
	parts.Show(game2048.Pruning, "input", parts.GridText(board), "moves", moves, "unchanged", 1, "seen", 1)
}

// Game2048Depths charts the nodes at each depth, up to 8, beside the different boards among them.
func Game2048Depths(board [][]int, moves int) {
	parts.Show(game2048.Depths, "input", parts.GridText(board), "moves", moves)
}

// Game2048Work charts the slides left after each improvement of the search, for up to 10 moves.
func Game2048Work(board [][]int, moves int) {
	parts.Show(game2048.Work, "input", parts.GridText(board), "moves", moves)
}
