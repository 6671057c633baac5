// Package tromino holds the figures of the lesson on tromino tilings.
package tromino

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	return []parts.Figure{Tiling, Split, Player, Tree, Calls}
}
