// Package game2048 holds the figures of the lesson on 2048.
package game2048

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "08-2048", Part: 1, Title: "완전 탐색과 가지치기: 2048", Teaches: "규칙을 그대로 구현하고 탐색 줄이기",
		Problems: []int{12100, 12094}, Thumbnail: Play,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Play, Slide, Player, Tree, Pruning, Depths, Work}
}
