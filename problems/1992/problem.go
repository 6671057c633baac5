// Package p1992 is the problem "A picture as a quadtree".
package p1992

import (
	"embed"
	"math/rand/v2"
	"strings"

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
		Number: 1992, English: "A picture as a quadtree", Files: files,
		Spec: problem.Spec{
			Name: "quadtree", Title: "쿼드트리", Difficulty: 2, MemoryLimit: 128,
			Input:    []problem.Shape{problem.Int("N", 1, 64).PowerOf(2).Reads(1, 4096), problem.Digits("N", "N", problem.Int("sheet", 0, 1))},
			Solution: algo.Quadtree[int],
			Cases: func(random *rand.Rand) []string {
				cases := setter.SheetCases(random, setter.Sheets{Cut: 2, MinSide: 1}, 64)
				for i, spaced := range cases {
					cases[i] = strings.ReplaceAll(spaced, " ", "")
				}
				return cases
			},
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
		Tuning: setter.Tuning{Compact: true, Answer: writeTree},
		Right:  map[string]any{"cutting": func(sheet [][]int) string { return quadtree(sheet, 0, 0, len(sheet), false) }},
	}
}

func writeTree(w *format.Writer, q format.Question) error {
	tree, err := algo.Quadtree(q.Tables[0].Bytes())
	w.Line(tree)
	return err
}
