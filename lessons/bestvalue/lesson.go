// Package bestvalue holds the figures of the lesson on the best value.
package bestvalue

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	return []parts.Figure{StairsPuzzle, ToOneGreedy, ToOneCalls, ToOnePlayer, StairsPlayer, Work}
}

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{1463: drawToOne, 2579: drawStairs, 1932: drawTriangle}
}
