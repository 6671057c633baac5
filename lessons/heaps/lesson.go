// Package heaps holds the figures of the lesson on heaps.
package heaps

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "24-heaps", Part: 3, Title: "힙과 우선순위 큐", Teaches: "값이 계속 들어와도 최솟값을 바로 꺼내기",
		Problems: []int{1715, 11000, 11286}, Thumbnail: Repair,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure { return []lesson.Figure{Piles, Repair, Player, Work, Rooms} }

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any { return map[int]any{1715: drawMerges, 11000: drawRooms} }
