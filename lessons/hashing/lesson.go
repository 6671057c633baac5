// Package hashing holds the figures of the lesson on hash tables.
package hashing

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "20-hashing", Part: 3, Title: "해시", Teaches: "이름을 인덱스로 바꾸어 바로 찾고 세기",
		Problems: []int{1620, 20291, 1764, 9375}, Thumbnail: Buckets,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Buckets, FindPlayer, Work, Resizing, CountPlayer}
}

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{1620: drawNumbers, 20291: drawExtensions, 1764: drawLists, 9375: drawChoices}
}
