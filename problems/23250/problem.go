// Package p23250 is the problem "Tower of Hanoi: the kth move".
package p23250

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
		Number: 23250, English: "Tower of Hanoi: the kth move", Files: files,
		Spec: problem.Spec{
			Name: "hanoi-move", Title: "하노이 탑 K", Difficulty: 4, TimeLimit: time.Second, MemoryLimit: 1024,
			Input: []problem.Shape{problem.Line(problem.Int("n", 1, 60), problem.Int("k", 1, "1<<n - 1"))},
			Solution: func(n, k int) (from, to int, err error) {
				move, err := algo.HanoiMove(n, k)
				return move.From, move.To, err
			},
			Print:     func(w *format.Writer, from, to int) { w.Ints(from, to) },
			Cases:     kthMoveCases,
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n, k int) (from, to int)"},
		Right:  map[string]any{"halving": func(n, k int) (int, int) { return kthMove(n, k, 1, 2, 3) }},
	}
}
