// Package simulation holds the figures of the lesson on turning rules into code.
package simulation

import "github.com/algonote/algonote/kit/lesson"

// Chapters describes the lesson's notebook.
func Chapters() []lesson.Chapter {
	return []lesson.Chapter{{
		Notebook: "18-simulation", Part: 3, Title: "시뮬레이션", Teaches: "방향, 순서, 동시에 일어나는 일을 코드로 옮기기",
		Problems: []int{14503, 3190, 17144, 14891, 21608}, Thumbnail: RobotPlayer.At(24),
	}}
}

// Figures lists the figures for the engine.
func Figures() []lesson.Figure {
	return []lesson.Figure{RobotGame, RobotPlayer, Misread, SnakePlayer, SnakeWork, Spreading}
}

// Drawings returns the drawings of counterexamples, by problem number.
func Drawings() map[int]any {
	return map[int]any{14503: drawCleaning, 3190: drawLastSecond, 17144: drawDust, 14891: drawGears, 21608: drawSeats}
}
