package p1780

import (
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"colours in the wrong order": setter.WrongWithin(1, func(sheet [][]int) (int, int, int) {
			minus, zero, plus := ninePieces(sheet)
			return zero, minus, plus
		}),
		"an array that is too small": setter.WrongWithin(2187, func(sheet [][]int) (int, int, int) {
			return ninePieces(sheet[:min(len(sheet), 2000):min(len(sheet), 2000)][:len(sheet)])
		}).Gets(problem.RuntimeError),
	}
}
