// Package unionfind holds the figures of the lesson on union-find, spanning trees and topological order.
package unionfind

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "28-union-find", Part: 3, Title: "유니온 파인드, 신장 트리, 위상 정렬", Teaches: "사이클을 피해 합치고 줄 세우기",
		Problems: []int{1717, 1197, 2252, 1005}, Thumbnail: Kruskal.At(6),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure { return []lesson.Figure{Game, Player, Work, Exchange, Kruskal, Order} }

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{1717: drawMerges, 1197: drawSpanningTree, 2252: drawOrder, 1005: drawSchedule}
}
