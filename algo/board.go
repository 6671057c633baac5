package algo

import (
	"errors"
	"fmt"
	"slices"
)

// A Direction is the side that a 2048 move slides the tiles to.
type Direction int

// The directions, in the order that the lesson's searches try them.
const (
	Left Direction = iota
	Down
	Right
	Up
)

// String returns the direction as an arrow.
func (d Direction) String() string {
	if d < Left || d > Up {
		return fmt.Sprintf("Direction(%d)", int(d))
	}
	return [...]string{"←", "↓", "→", "↑"}[d]
}

// A Play is the result of a 2048 search: the largest tile within the allowed
// moves, and moves that make it. They may be fewer than allowed.
type Play struct {
	Best  int
	Moves []Direction
}

// Slide returns the board after one move, in O(N²) time. Tiles slide as far as
// they can, equal neighbours merge once, the pair nearer the wall first, and no
// new tile appears. The side is at most 32, and a cell is 0 or a power of two from 2.
func Slide(board [][]int, dir Direction) ([][]int, error) {
	if err := checkMove(board, dir); err != nil {
		return nil, err
	}
	return slideBoard(board, dir), nil
}

func slideBoard(board [][]int, dir Direction) [][]int {
	side := len(board)
	next := newGrid(side, side)
	// at finds the kth cell of a line, counting from the wall.
	at := func(grid [][]int, line, k int) *int {
		if dir == Right || dir == Down {
			k = side - 1 - k
		}
		if dir == Left || dir == Right {
			return &grid[line][k]
		}
		return &grid[k][line]
	}
	for line := range side {
		placed, mergeable := 0, 0
		for k := range side {
			switch tile := *at(board, line, k); tile {
			case 0:
			case mergeable:
				*at(next, line, placed-1), mergeable = 2*tile, 0
			default:
				*at(next, line, placed), mergeable = tile, tile
				placed++
			}
		}
	}
	return next
}

func largestTile(board [][]int) int {
	largest := 0
	for _, row := range board {
		largest = max(largest, slices.Max(row))
	}
	return largest
}

// checkBoard checks the board that a search starts from.
func checkBoard(board [][]int) error { return checkTiles(board, 30) }

// checkMove allows larger tiles than checkBoard, so that any play can be replayed.
func checkMove(board [][]int, dir Direction) error {
	return errors.Join(checkTiles(board, 60), inRange("direction", int(dir), int(Left), int(Up)))
}

func checkTiles(board [][]int, maxPower int) error {
	if err := checkSquare("board", board, 32); err != nil {
		return err
	}
	for r, row := range board {
		for c, tile := range row {
			if tile < 0 || tile == 1 || tile > 1<<maxPower || tile&(tile-1) != 0 {
				return fmt.Errorf("algo: tile [%d][%d] is %d, want 0 or a power of two from 2 to 2^%d", r, c, tile, maxPower)
			}
		}
	}
	return nil
}
