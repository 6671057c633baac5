package algo

import (
	"errors"
	"fmt"
)

// A SnakeTurn follows the move of its second. Side is "L" for left or "D" for right.
type SnakeTurn struct {
	Second int
	Side   string
}

// SnakeGameOver returns the second in which a snake leaves a square board or meets
// its own body, tail included. It starts at the top left with length 1, facing
// right, moves one cell a second, and grows by each apple that it eats. Apples are
// {row, column}, counted from 1. The complexity is O(side² + seconds).
func SnakeGameOver(side int, apples [][2]int, turns []SnakeTurn) (int, error) {
	if err := checkSnakeGame(side, apples, turns); err != nil {
		return 0, err
	}
	hasApple, left := newGrid(side, side), newGrid(side, side)
	for _, apple := range apples {
		hasApple[apple[0]-1][apple[1]-1] = 1
	}
	// The body is wherever the head was lately, so only the time of leaving is kept.
	r, c, facing, length := 0, 0, 1, 1
	for second := 1; ; second++ {
		left[r][c] = second
		r, c = r+clockwiseSteps[facing][0], c+clockwiseSteps[facing][1]
		if min(r, c) < 0 || max(r, c) >= side || left[r][c] > max(0, second-length) {
			return second, nil
		}
		length, hasApple[r][c] = length+hasApple[r][c], 0
		if len(turns) > 0 && turns[0].Second == second {
			if facing = (facing + 1) % 4; turns[0].Side == "L" {
				facing = (facing + 2) % 4
			}
			turns = turns[1:]
		}
	}
}

func checkSnakeGame(side int, apples [][2]int, turns []SnakeTurn) error {
	for _, apple := range apples {
		if err := errors.Join(inRange("an apple's row", apple[0], 1, side), inRange("an apple's column", apple[1], 1, side)); err != nil {
			return err
		}
	}
	last := 0
	for _, turn := range turns {
		if turn.Second <= last || turn.Side != "L" && turn.Side != "D" {
			return fmt.Errorf("algo: a turn is %v, want L or D after second %d", turn, last)
		}
		last = turn.Second
	}
	return inRange("the side", side, 1, 1000)
}
