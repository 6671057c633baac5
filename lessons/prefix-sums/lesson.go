// Package prefixsums holds the figures of the lesson on prefix sums and two pointers.
package prefixsums

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "25-prefix-sums", Part: 3, Title: "누적 합과 투 포인터", Teaches: "이미 더한 것은 다시 더하지 않기",
		Problems: []int{11659, 11660, 19951, 1806, 2470, 20922}, Thumbnail: Rectangle,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure { return []lesson.Figure{Ribbon, Rectangle, Difference, Window, Work} }

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{11659: drawRange, 11660: drawRectangle, 19951: drawOrders, 1806: drawShortest, 2470: drawPair, 20922: drawLongest}
}
