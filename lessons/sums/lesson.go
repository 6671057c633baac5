// Package sums holds the figures of the lessons on sums of 1, 2 and 3. They are four,
// and share every figure.
package sums

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	return []parts.Figure{List, Compare, Player, Growth, Heatmap, Calls, CompareGrowth, Far, Tree, OrderedList(5), OrderedTree(7), OrderedPlayer(8)}
}
