// Package dfsbfs holds the figures of the lesson on depth-first and
// breadth-first search.
package dfsbfs

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	return []parts.Figure{Painter, Lists, DepthPlayer, BreadthPlayer, Paths, MazePlayer, TomatoPlayer, Work, LateMarks, TomatoWork}
}

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	return map[int]any{1260: drawOrders, 2178: drawShortestPath, 7576: drawRipening, 1697: drawChase}
}
