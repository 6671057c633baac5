// Package p11729 is the problem "Tower of Hanoi: every move".
package p11729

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
		Number: 11729, English: "Tower of Hanoi: every move", Files: files,
		Spec: problem.Spec{
			Name: "hanoi", Title: "하노이 탑 이동 순서", Difficulty: 2, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Int("n", 1, 20).Reads(1, 30)},
			Solution: listMoves,
			Print: func(w *format.Writer, moves [][2]int) {
				w.Ints(len(moves))
				for _, move := range moves {
					w.Ints(move[:]...)
				}
			},
			Cases:     func(*rand.Rand) []string { return setter.Lines(append(setter.UpTo(12), 20, 17)) },
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: setter.WriteHanoiMoves},
		Right:  map[string]any{"a list": setter.HanoiMoves, "as text": printing("%d\n", func(count int) any { return count })},
	}
}

func listMoves(n int) ([][2]int, error) {
	moves, err := algo.Hanoi(n)
	if err != nil {
		return nil, err
	}
	list := make([][2]int, 0, 1<<n-1)
	for move := range moves {
		list = append(list, [2]int{move.From, move.To})
	}
	return list, nil
}
