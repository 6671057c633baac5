// Package p1780 is the problem "Cutting paper in nine".
package p1780

import (
	"embed"
	"math/rand/v2"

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
		Number: 1780, English: "Cutting paper in nine", Files: files,
		Spec: problem.Spec{
			Name: "paper-nine", Title: "종이의 개수", Difficulty: 2,
			Input: []problem.Shape{problem.Int("N", 1, 2187).PowerOf(3), problem.Grid("N", "N", problem.Int("sheet", -1, 1))},
			Solution: func(sheet [][]int) (minus, zero, plus int, err error) {
				counts, err := algo.PaperNine(sheet)
				return counts[0], counts[1], counts[2], err
			},
			Cases: func(random *rand.Rand) []string {
				ninths := setter.Sheets{Cut: 3, MinSide: 1, MinColour: -1}
				return append(setter.SheetCases(random, ninths, 243), setter.BlottedSheet(random, ninths, 2187, 27))
			},
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(sheet [][]int) (minus, zero, plus int)", Compact: true, Answer: writeCounts},
		Right:  map[string]any{"cutting": ninePieces},
	}
}

func writeCounts(w *format.Writer, q format.Question) error {
	counts, err := algo.PaperNine(q.Tables[0].Bytes())
	w.Table(counts[:], 1)
	return err
}
