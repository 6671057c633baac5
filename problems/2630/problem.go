// Package p2630 is the problem "Cutting paper in four".
package p2630

import (
	"embed"
	"math/rand/v2"
	"time"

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
		Number: 2630, English: "Cutting paper in four", Files: files,
		Spec: problem.Spec{
			Name: "paper", Title: "색종이 만들기", Difficulty: 2, TimeLimit: time.Second, MemoryLimit: 128,
			Input: []problem.Shape{problem.Int("N", 2, 128).PowerOf(2).Reads(1, 4096), problem.Grid("N", "N", problem.Int("sheet", 0, 1))},
			Solution: func(sheet [][]int) (white, blue int, err error) {
				pieces, err := algo.Paper(sheet)
				return pieces.White, pieces.Gray, err
			},
			Cases: func(random *rand.Rand) []string {
				return setter.SheetCases(random, setter.Sheets{Cut: 2, MinSide: 2}, 128)
			},
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(sheet [][]int) (white, blue int)", Compact: true, Answer: writePieces},
		Right:  map[string]any{"cutting": paperPieces},
	}
}

func writePieces(w *format.Writer, q format.Question) error {
	pieces, err := algo.Paper(q.Tables[0].Bytes())
	w.Table([]int{pieces.White, pieces.Gray}, 1)
	return err
}
