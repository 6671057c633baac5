// Package p14503 is the problem "The cleaning robot".
package p14503

import (
	"embed"
	"math/rand/v2"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 14503, English: "The cleaning robot", Files: files,
		Spec: problem.Spec{
			Name: "cleaning-robot", Title: "로봇 청소기", Difficulty: 3,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 3, 50), problem.Int("M", 3, 50)),
				problem.Line(problem.Int("r", 1, "N-2"), problem.Int("c", 1, "M-2"), problem.Int("d", 0, 3)),
				problem.Walled(problem.Grid("N", "M", problem.Int("room", 0, 1)), 1),
			},
			Solution: algo.CleanedCells, Valid: startsOnFloor,
			Cases: openRooms,
			Wrong: wrongSolutions(),
		},
	}
}

func startsOnFloor(r, c, _ int, room [][]int) error {
	if room[r][c] == 1 {
		return message.New("the robot starts on a wall", "로봇이 벽이 있는 칸에서 시작합니다")
	}
	return nil
}

// openRooms have few walls, since the robot soon stops among many.
func openRooms(random *rand.Rand) (cases []string) {
	for i, side := range []int{5, 6, 7, 8, 10, 14, 20, 30, 50, 50, 50, 50} {
		rows, columns, percent := side, side-i%2, 5*(i%4)
		r, c := setter.Between(random, 1, rows-2), setter.Between(random, 1, columns-2)
		room := grid.Of(rows, columns, func(row, column int) int {
			if row%(rows-1) == 0 || column%(columns-1) == 0 || random.IntN(100) < percent {
				return 1
			}
			return 0
		})
		room[r][c] = 0
		cases = append(cases, setter.Line(rows, columns)+setter.Line(r, c, i/3)+setter.Rows(room))
	}
	return cases
}
