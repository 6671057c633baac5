// Package choosing holds the figures of the chapter on choosing a method. It has
// no problems of its own.
package choosing

import "github.com/algonote/algonote/internal/lessons/parts"

// Figures lists the figures for the engine.
func Figures() []parts.Figure {
	figures := []parts.Figure{Limits(16, 100)}
	for number := range len(questions) {
		figures = append(figures, Question(number+1))
	}
	return figures
}

// Drawings is empty.
func Drawings() map[int]any { return nil }
