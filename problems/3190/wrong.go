package p3190

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the tail freed first":    setter.WrongWithin(2, snake{freesTailFirst: true}.play),
		"turning before the move": setter.WrongWithin(2, snake{turnsEarly: true}.play),
		"an apple eaten twice":    setter.WrongWithin(2, snake{leavesApples: true}.play),
		"no collision with itself": setter.WrongWithin(2, func(n int, _ [][2]int, turns []algo.SnakeTurn) (int, error) {
			return algo.SnakeGameOver(n, nil, turns)
		}),
	}
}

// A snake with no field set is right.
type snake struct{ freesTailFirst, turnsEarly, leavesApples bool }

func (s snake) play(n int, apples [][2]int, turns []algo.SnakeTurn) int {
	body, dr, dc := [][2]int{{1, 1}}, 0, 1
	for second := 1; ; second++ {
		for _, turn := range turns {
			if s.turnsEarly && turn.Second == second || !s.turnsEarly && turn.Second == second-1 {
				if dr, dc = dc, -dr; turn.Side == "L" {
					dr, dc = -dr, -dc
				}
			}
		}
		head := [2]int{body[len(body)-1][0] + dr, body[len(body)-1][1] + dc}
		if min(head[0], head[1]) < 1 || max(head[0], head[1]) > n || slices.Contains(body[1:], head) || head == body[0] && !s.freesTailFirst {
			return second
		}
		body = append(body, head)
		if at := slices.Index(apples, head); at < 0 {
			body = body[1:]
		} else if !s.leavesApples {
			apples = slices.Delete(apples, at, at+1)
		}
	}
}
