// Package paper holds the figures of the lesson on cutting a sheet of paper.
package paper

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "02-paper", Part: 1, Title: "분할 정복: 색종이 만들기", Teaches: "넷으로 나누고 답을 합치기",
		Problems: []int{2630, 1992, 1780, 1074, 2447}, Thumbnail: Cuts,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Cuts, Orders, Tree, Calls, Reads, Player}
}
