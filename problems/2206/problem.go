// Package p2206 is the problem "A maze with one wall to break".
package p2206

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 2206, English: "A maze with one wall to break", Files: files,
		Spec: problem.Spec{
			Name: "break-a-wall", Title: "벽 부수고 이동하기", Difficulty: 4,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, 1000), problem.Int("M", 1, 1000)),
				problem.Digits("N", "M", problem.Int("maze", 0, 1)),
			},
			Solution: algo.WallBreakingPath[int],
			Cases:    mazeCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{
			Signature: "func(maze [][]int) int", Compact: true, Answer: writeLength,
			Testable: func(q format.Question) bool {
				cells := q.Tables[0].Cells
				return cells[0] == 0 && cells[len(cells)-1] == 0
			},
			Times: setter.Times{setter.Python: 20 * time.Second},
		},
	}
}

func writeLength(w *format.Writer, q format.Question) error {
	cells, err := algo.WallBreakingPath(q.Tables[0].Bytes())
	w.Ints(cells)
	return err
}

func mazeCases(random *rand.Rand) (cases []string) {
	add := func(maze [][]int) {
		rows, columns := len(maze), len(maze[0])
		maze[0][0], maze[rows-1][columns-1] = 0, 0
		cases = append(cases, setter.Line(rows, columns)+setter.DigitRows(maze))
	}
	add([][]int{{0}})
	add([][]int{{0, 1, 0}})
	add([][]int{{0}, {1}, {1}, {0}})
	// Breaking a wall at once reaches the corridor sooner, and then fails at its end.
	add([][]int{{0, 1, 0, 0, 0, 0}, {0, 1, 0, 1, 1, 1}, {0, 0, 0, 1, 1, 0}})
	for side := 2; side <= 13; side++ {
		add(setter.Scattered(random, side, setter.Between(random, 2, 9), 0, 1, 35))
	}
	// The way leads up and to the left too, between walls too thick to break.
	add(grid.Of(13, 9, func(r, c int) int { return setter.Winding(9, 0, 1)[r/3*2+min(r%3, 1)][c] }))
	add(grid.Of(9, 13, func(r, c int) int { return setter.Winding(9, 0, 1)[c/3*2+min(c%3, 1)][r] }))
	add(setter.Scattered(random, 80, 120, 0, 1, 38))
	// The longest answer, which 16 bits do not hold.
	add(setter.Winding(999, 0, 1))
	// Most cells are reached in both states, and there is a wall to try in every fifth.
	largest := setter.Scattered(random, 1000, 1000, 0, 1, 20)
	largest[0][1], largest[1][0], largest[1][1] = 0, 0, 0
	add(largest)
	return cases
}
