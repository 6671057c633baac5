package p14502

import (
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"one board for every try": setter.WrongWithin(4, builder{sharesBoard: true}.best),
		"only one virus spreads":  setter.WrongWithin(4, builder{spreadsOne: true}.best),
		"the last cell unwalled":  setter.WrongWithin(4, builder{skipsLast: true}.best),
	}
}

// A builder with no field set is right.
type builder struct{ sharesBoard, spreadsOne, skipsLast bool }

func (b builder) best(lab [][]int) (safe int) {
	empty := setter.CellsOf(lab, 0)
	if b.skipsLast {
		empty = empty[:len(empty)-1]
	}
	for i := range empty {
		for j := i + 1; j < len(empty); j++ {
			for k := j + 1; k < len(empty); k++ {
				board := lab
				if !b.sharesBoard {
					board = grid.Clone(lab)
				}
				for _, wall := range [][2]int{empty[i], empty[j], empty[k]} {
					board[wall[0]][wall[1]] = 1
				}
				safe = max(safe, b.safeArea(board))
			}
		}
	}
	return safe
}

func (b builder) safeArea(board [][]int) int {
	queue := setter.CellsOf(board, 2)
	if b.spreadsOne {
		queue = queue[:1]
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, to := range setter.Beside(board, queue[0]) {
			if board[to[0]][to[1]] == 0 {
				board[to[0]][to[1]], queue = 2, append(queue, to)
			}
		}
	}
	return len(setter.CellsOf(board, 0))
}
