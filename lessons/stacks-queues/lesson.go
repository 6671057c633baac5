// Package stacksqueues holds the figures of the lesson on stacks and queues.
package stacksqueues

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "23-stacks-queues", Part: 3, Title: "스택과 큐", Teaches: "아직 끝나지 않은 것만 남겨 두고 한 번에 훑기",
		Problems: []int{9012, 2493, 1966, 9935}, Thumbnail: TowerPlayer.At(17),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{Brackets, Signal, TowerPlayer, TowerWork, Printer, Explosion}
}

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{9012: drawBrackets, 2493: drawSignals, 1966: drawPrinted}
}
