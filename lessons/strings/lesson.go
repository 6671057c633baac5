// Package parsing holds the figures of the lesson on strings.
package parsing

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "21-strings", Part: 3, Title: "문자열과 파싱", Teaches: "상태, 구분자, 위치로 읽어서 값으로 바꾸기",
		Problems: []int{17413, 1541, 5430, 21942, 5052}, Thumbnail: Prefixes,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Cutter, Machine, Signs, ReversalWork, Prefixes}
}

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{17413: drawPieces, 1541: drawSigns, 5430: drawEnds, 21942: drawLoans, 5052: drawPrefixes}
}
