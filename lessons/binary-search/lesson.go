// Package binarysearch holds the figures of the lesson on binary search.
package binarysearch

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "14-binary-search", Part: 2, Title: "이분 탐색", Teaches: "배열에서 찾기, 답 자체를 찾기",
		Problems: []int{1920, 2805, 1654, 2110}, Thumbnail: Saw,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Saw, Player, Yield, SawPlayer, Work}
}

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	return map[int]any{1920: drawWrongMembers, 2805: drawWrongCut, 1654: drawWrongPieces, 2110: drawWrongGap}
}
