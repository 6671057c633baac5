// Package game2048 holds the figures of the lesson on 2048.
package game2048

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	return []parts.Figure{Play, Slide, Player, Tree, Pruning, Depths, Work}
}
