// Package paper holds the figures of the lesson on cutting a sheet of paper.
package paper

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	return []parts.Figure{Cuts, Orders, Tree, Calls, Reads, Player}
}
