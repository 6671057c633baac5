// Package tromino holds the figures of the lesson on tromino tilings.
package tromino

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "03-tromino", Part: 1, Title: "귀납법과 재귀: 트로미노", Teaches: "귀납법 증명을 코드로 옮기기",
		Problems: []int{14601, 14600}, Thumbnail: WithFloor(Tiling, 3, 2, 6),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Tiling, Split, Player, Tree, Calls}
}
