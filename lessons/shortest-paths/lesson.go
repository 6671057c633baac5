// Package shortestpaths holds the figures of the lesson on shortest paths.
package shortestpaths

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "26-shortest-paths", Part: 3, Title: "최단 경로", Teaches: "거리를 줄이는 순서 정하기",
		Problems: []int{1753, 11404, 4485, 1238}, Thumbnail: Dijkstra.At(9),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure { return []lesson.Figure{Game, Dijkstra, Work, Cave, Floyd} }

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{1753: drawDistances, 11404: drawTable, 4485: drawCave, 1238: drawRoundTrip}
}
