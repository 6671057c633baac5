// Package p1932 is the problem "The best path down a triangle".
package p1932

import (
	"embed"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1932, English: "The best path down a triangle", Files: files,
		Spec: problem.Spec{
			Name: "triangle", Title: "정수 삼각형", Difficulty: 2,
			Input: []problem.Shape{
				problem.Int("n", 1, 500).Reads(1, 5000),
				problem.Triangle("n", problem.Int("value", 0, 9999).Reads(0, 99_999)),
			},
			Solution: algo.TriangleSum,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: writeTriangleSum},
	}
}

// writeTriangleSum spares the copy of the rows that a Solution gets.
func writeTriangleSum(w *format.Writer, q format.Question) error {
	table := q.Tables[0]
	rows := make([][]int, table.Rows)
	for r := range rows {
		rows[r] = table.Cells[r*table.Columns:][:r+1]
	}
	sum, err := algo.TriangleSum(rows)
	w.Ints(sum)
	return err
}
