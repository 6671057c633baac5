// Package trees holds the figures of the lesson on trees.
package trees

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "27-trees", Part: 3, Title: "트리", Teaches: "루트를 정하고 자식부터 계산하기",
		Problems: []int{11725, 1991, 1967, 1068}, Thumbnail: Hang,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure { return []lesson.Figure{Hang, Parents, Walk, Diameter, Work} }

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{11725: drawParents, 1991: drawOrders, 1967: drawDiameter, 1068: drawLeaves}
}
