// Package p11725 is the problem "The parents in a tree".
package p11725

import (
	"embed"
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
		Number: 11725, English: "The parents in a tree", Files: files,
		Spec: problem.Spec{
			Name: "tree-parents", Title: "트리의 부모 찾기", Difficulty: 2, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Int("N", 2, 100_000), problem.Tree("N")},
			Solution: func(_ int, edges [][2]int) ([]int, error) { return algo.Parents(edges) },
			Print:    func(w *format.Writer, parents []int) { w.Table(parents, 1) },
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n int, edges [][2]int) (parentsFromNode2 []int)"},
	}
}
