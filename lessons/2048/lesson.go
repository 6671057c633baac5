// Package game2048 holds the figures of the lesson on 2048.
package game2048

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "08-2048", Part: 1, Title: "2048", Teaches: "시뮬레이션, 완전 탐색, 가지치기",
		Problems: []int{12100, 12094}, Thumbnail: Play,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Play, Slide, Player, Tree, Pruning, Depths, Work}
}
