package charts

import (
	"github.com/algonote/algonote/lessons/backtracking"
)

// QueensPuzzle lets the reader place queens, and says whether they can be completed.
func QueensPuzzle() { backtracking.Puzzle.Show() }

// PermutationsPlayer steps through choosing numbers and taking them back.
func PermutationsPlayer() { backtracking.PermutationsPlayer.Show() }

// QueensDiagonals numbers a board's diagonals in both directions.
func QueensDiagonals() { backtracking.Diagonals.Show() }

// QueensPlayer steps through the search for queens, beside its tree.
func QueensPlayer() { backtracking.QueensPlayer.Show() }

// QueensCalls charts the calls of the search with and without pruning.
func QueensCalls() { backtracking.Calls.Show() }

// QueensBits steps through the search with bit masks.
func QueensBits() { backtracking.Bits.Show() }

// QueensLoops charts the turns of the inner loop with arrays, bit masks and symmetry.
func QueensLoops() { backtracking.Loops.Show() }
