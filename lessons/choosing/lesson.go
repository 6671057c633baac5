// Package choosing holds the figures of the chapter on choosing a method. It has
// no problems of its own.
package choosing

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook, which follows the parts.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{Notebook: "15-choosing", Title: "방법 고르기"}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	figures := []lesson.Figure{Limits(16, 100)}
	for number := range len(questions) {
		figures = append(figures, Question(number+1))
	}
	return figures
}
