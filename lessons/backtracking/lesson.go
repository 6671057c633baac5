// Package backtracking holds the figures of the lesson on permutations and queens.
package backtracking

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	return []parts.Figure{Puzzle, PermutationsPlayer, Diagonals, QueensPlayer, Calls, Bits, Loops}
}

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	return map[int]any{15649: drawMissingSequences, 9663: drawPlacements, 1182: drawSubsets, 14888: drawExpressions}
}
