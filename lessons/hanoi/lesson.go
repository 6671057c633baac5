// Package hanoi holds the figures of the lesson on the Tower of Hanoi.
package hanoi

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	return []parts.Figure{Idea, Player, Tree, Calls, Ruler, Puzzle}
}
