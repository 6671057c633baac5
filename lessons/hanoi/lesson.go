// Package hanoi holds the figures of the lesson on the Tower of Hanoi.
package hanoi

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "01-hanoi", Part: 1, Title: "재귀: 하노이 탑", Teaches: "작은 문제의 답을 믿고 큰 문제 풀기",
		Problems: []int{11729, 1914, 23250}, Thumbnail: Player.With(Discs, 5).At(27),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Idea, Player, Tree, Calls, Ruler, Puzzle}
}
