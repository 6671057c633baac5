// Package knapsack holds the figures of the lesson on the knapsack.
package knapsack

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "12-knapsack", Part: 2, Title: "배낭 문제 DP", Teaches: "넣을지 말지를 표 하나로 정하기",
		Problems: []int{12865, 2293}, Thumbnail: Player.At(14),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure { return []lesson.Figure{Puzzle, Greedy, Player, Trace, Row, Work} }

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any { return map[int]any{12865: drawBags, 2293: drawPayments} }
