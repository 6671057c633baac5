// Package choosing holds the figures of the chapter on choosing a method.
package choosing

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook, which stands between parts 2 and 3.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{Notebook: "15-choosing", Title: "방법 고르기", Problems: []int{14501, 1912}}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	figures := []lesson.Figure{Limits(16, 100)}
	for number := range len(questions) {
		figures = append(figures, Question(number+1))
	}
	return figures
}

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any { return map[int]any{14501: drawJobs, 1912: drawRun} }
