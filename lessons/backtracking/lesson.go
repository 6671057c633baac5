// Package backtracking holds the figures of the lesson on permutations and queens.
package backtracking

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "09-backtracking", Part: 2, Title: "백트래킹", Teaches: "고르고 되돌리며 순열과 퀸의 배치 만들기",
		Problems: []int{15649, 9663, 1182, 14888}, Thumbnail: QueensPlayer.With("N", 6).At(12),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Puzzle, PermutationsPlayer, Diagonals, QueensPlayer, Calls, Bits, Loops}
}

// Drawings draw a failing input, by problem number.
func Drawings() map[int]any {
	return map[int]any{15649: drawMissingSequences, 9663: drawPlacements, 1182: drawSubsets, 14888: drawExpressions}
}
