// Package p1914 is the problem "Tower of Hanoi: the number of moves".
package p1914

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
		Number: 1914, English: "Tower of Hanoi: the number of moves", Files: files,
		Spec: problem.Spec{
			Name: "hanoi-count", Title: "하노이 탑", Difficulty: 3, TimeLimit: 6 * time.Second, MemoryLimit: 128,
			Input:    []problem.Shape{problem.Int("n", 1, 100)},
			Solution: countMoves, // a function gives only the count, and a program the moves as well
			Cases: func(random *rand.Rand) []string {
				return setter.Lines(append(setter.UpTo(10), 100, 20, 21, 31, 32, 53, 54, 63, 64, 65, setter.Between(random, 22, 99), setter.Between(random, 66, 99)))
			},
			OnlyCases: true,
			Wrong:     wrongSolutions(),
		},
		Tuning: setter.Tuning{Answer: writeCountOrMoves},
		Right:  map[string]any{"doubling": countByDoubling},
	}
}

func countMoves(n int) (string, error) {
	count, err := algo.HanoiCount(n)
	return count.String(), err
}

func writeCountOrMoves(w *format.Writer, q format.Question) error {
	if q.Numbers[0] <= 20 {
		return setter.WriteHanoiMoves(w, q)
	}
	count, err := countMoves(q.Numbers[0])
	w.Line(count)
	return err
}
