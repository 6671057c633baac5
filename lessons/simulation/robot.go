package simulation

import (
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
)

const dirty, wall, cleaned = 0, 1, 2

var (
	steps      = [4][2]int{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}
	directions = []string{"위", "오른쪽", "아래", "왼쪽"}
	roomLooks  = []kit.Look{{Name: "바닥"}, {Name: "벽", Colour: kit.Dark}}
)

// A pose is a cell and a direction.
type pose struct{ r, c, d int }

func (p pose) moved(cells int) pose {
	return pose{p.r + cells*steps[p.d][0], p.c + cells*steps[p.d][1], p.d}
}

type action int

const (
	turn action = iota
	advance
	reverse
	halt
)

var actionNames = []string{"회전", "전진", "후진", "멈춤"}

// A move is an action, and the pose after it.
type move struct {
	action
	pose
}

// A reading is one way to understand the rules.
type reading int

const (
	asWritten reading = iota
	looksFirst
	turnsRight
	neverReverses
)

// misreadings names the readings after asWritten.
var misreadings = []string{"앞이 더러우면 바로 전진", "오른쪽으로 회전", "청소한 칸을 벽으로 표시"}

// moves runs the robot until it halts. All that is outside the room is wall.
func (how reading) moves(room [][]int, at pose) (moves []move) {
	room = grid.Clone(room)
	cell := func(p pose) int {
		if p.r < 0 || p.r >= len(room) || p.c < 0 || p.c >= len(room[0]) {
			return wall
		}
		return room[p.r][p.c]
	}
	for {
		room[at.r][at.c] = cleaned
		isDirtyNear := false
		for d := range steps {
			isDirtyNear = isDirtyNear || cell(pose{at.r, at.c, d}.moved(1)) == dirty
		}
		if !isDirtyNear {
			if cell(at.moved(-1)) == wall || how == neverReverses {
				return append(moves, move{halt, at})
			}
			at = at.moved(-1)
			moves = append(moves, move{reverse, at})
			continue
		}
		if how != looksFirst || cell(at.moved(1)) != dirty {
			if at.d = (at.d + 3) % 4; how == turnsRight {
				at.d = (at.d + 2) % 4
			}
			moves = append(moves, move{turn, at})
		}
		if cell(at.moved(1)) == dirty {
			at = at.moved(1)
			moves = append(moves, move{advance, at})
		}
	}
}

// cleanedBy counts the first cell, and the one that each advance reaches.
func cleanedBy(moves []move) int {
	count := 1
	for _, m := range moves {
		if m.action == advance {
			count++
		}
	}
	return count
}

func markCleaned(view *kit.Grid, at pose, order int) {
	view.Label(at.r, at.c, order)
	view.Paint(at.r, at.c, kit.Green)
}

// showRun numbers the cells in the order of their cleaning, and leaves the robot at its last pose.
func showRun(view *kit.Grid, at pose, moves []move) {
	markCleaned(view, at, 1)
	for i, m := range moves {
		if at = m.pose; m.action == advance {
			markCleaned(view, at, cleanedBy(moves[:i+1]))
		}
	}
	view.Piece("로봇", &at.r, &at.c).Facing(&at.d)
}
