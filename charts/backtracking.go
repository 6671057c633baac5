package charts

import (
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/lessons/backtracking"
)

// QueensPuzzle lets the reader place queens, and says whether they can be completed.
func QueensPuzzle() { parts.Show(backtracking.Puzzle) }

// PermutationsPlayer steps through choosing numbers and taking them back.
func PermutationsPlayer() { parts.Show(backtracking.PermutationsPlayer) }

// QueensDiagonals numbers a board's diagonals in both directions.
func QueensDiagonals() { parts.Show(backtracking.Diagonals) }

// QueensPlayer steps through the search for queens, beside its tree.
func QueensPlayer() { parts.Show(backtracking.QueensPlayer) }

// QueensCalls charts the calls of the search with and without pruning.
func QueensCalls() { parts.Show(backtracking.Calls) }

// QueensBits steps through the search with bit masks.
func QueensBits() { parts.Show(backtracking.Bits) }

// QueensLoops charts the turns of the inner loop with arrays, bit masks and symmetry.
func QueensLoops() { parts.Show(backtracking.Loops) }
