// Package bestvalue holds the figures of the lesson on the best value.
package bestvalue

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "11-best-value", Part: 2, Title: "최적값 DP", Teaches: "경우의 수 대신 최솟값과 최댓값 구하기",
		Problems: []int{1463, 2579, 1149, 1932}, Thumbnail: ToOnePlayer.With("N", 6).At(6),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{StairsPuzzle, ToOneGreedy, ToOneCalls, ToOnePlayer, StairsPlayer, Work}
}

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{1463: drawToOne, 2579: drawStairs, 1149: drawPainting, 1932: drawTriangle}
}
