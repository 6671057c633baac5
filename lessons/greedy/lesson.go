// Package greedy holds the figures of the lesson on sorting and greedy methods.
package greedy

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "22-greedy", Part: 3, Title: "정렬과 그리디", Teaches: "정렬 기준을 정하고 교환 논증으로 확인하기",
		Problems: []int{11399, 10825, 1931, 1181, 18870, 11047, 1744}, Thumbnail: Exchange,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure { return []lesson.Figure{Line, Keys, Rules, Exchange, Player, Work} }

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{11399: drawBestLine, 10825: drawCards, 1931: drawSchedule, 18870: drawRanks, 1744: drawPairs}
}
