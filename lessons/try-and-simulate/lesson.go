// Package tryandsimulate holds the figures of the lesson on simulation with search.
package tryandsimulate

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "19-try-and-simulate", Part: 3, Title: "탐색과 시뮬레이션", Teaches: "경우의 수를 먼저 세고, 모두 돌려 보기",
		Problems: []int{14502, 16236, 15686, 16234, 20058}, Thumbnail: LabScores,
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{LabPuzzle, LabScores, LabPlayer, LabWork, SharkPlayer, SharkTies}
}

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{14502: drawWalls, 16236: drawMeals, 15686: drawShops, 16234: drawDays, 20058: drawStorms}
}
