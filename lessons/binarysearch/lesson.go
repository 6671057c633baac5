// Package binarysearch holds the figures of the lesson on binary search.
package binarysearch

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	return []parts.Figure{Saw, Player, Yield, SawPlayer, Work}
}

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	return map[int]any{1920: drawWrongMembers, 2805: drawWrongCut, 1654: drawWrongPieces}
}
