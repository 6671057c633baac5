// Package p1806 is the problem "The shortest run with a sum".
package p1806

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1806, English: "The shortest run with a sum", Files: files,
		Spec: problem.Spec{
			Name: "shortest-run", Title: "부분합", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 10, most), problem.Int("S", 1, 100_000_000)),
				problem.List("N", problem.Int("values", 1, 10_000)),
			},
			Solution: algo.ShortestRunReaching,
			Cases:    atTheEnds,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(s int, values []int) (length int)"},
	}
}

const most = 99_999

// atTheEnds has answers that touch either end or both, and one sum that just falls short.
func atTheEnds(random *rand.Rand) []string {
	cases := []string{"10 9\n9 1 1 1 1 1 1 1 1 1\n", "10 9\n1 1 1 1 1 1 1 1 1 9\n"}
	for _, n := range []int{10, most} {
		values := setter.Draw(random, n, 1, 3)
		for extra := range 2 {
			cases = append(cases, setter.Line(n, setter.Sum(values)+extra)+setter.Line(values...))
		}
	}
	return cases
}
