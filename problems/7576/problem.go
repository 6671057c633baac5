// Package p7576 is the problem "Ripening tomatoes".
package p7576

import (
	"embed"
	"slices"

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
		Number: 7576, English: "Ripening tomatoes", Files: files,
		Spec: problem.Spec{
			Name: "tomatoes", Title: "토마토", Difficulty: 3,
			Input: []problem.Shape{
				problem.Line(problem.Int("M", 2, 1000).Reads(1, 3000), problem.Int("N", 2, 1000).Reads(1, 3000)),
				problem.Grid("N", "M", problem.Int("box", -1, 1)),
			},
			Solution: algo.RipeningDays[int],
			Cases:    boxCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{
			Signature: "func(box [][]int) int", Compact: true, Answer: writeDays,
			Testable: func(q format.Question) bool { return slices.Max(q.Tables[0].Cells) >= 0 },
		},
		Right: map[string]any{"a call for each day": ripenRecursively},
	}
}

func writeDays(w *format.Writer, q format.Question) error {
	days, err := algo.RipeningDays(q.Tables[0].Bytes())
	w.Ints(days)
	return err
}
