// Package p1717 is the problem "Merging sets".
package p1717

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
		Number: 1717, English: "Merging sets", Files: files,
		Spec: problem.Spec{
			Name: "same-set", Title: "집합의 표현", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("n", 1, mostElements), problem.Int("m", 1, mostOperations)),
				problem.Rows("m", problem.Int("kind", 0, 1), problem.Int("a", 0, "n"), problem.Int("b", 0, "n")),
			},
			Solution: algo.SameSets,
			Print: func(w *format.Writer, answers []bool) {
				for _, isSame := range answers {
					if isSame {
						w.Line("YES")
					} else {
						w.Line("NO")
					}
				}
			},
			Cases: cases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n int, operations [][3]int) (answers []bool)"},
	}
}

const mostElements, mostOperations = 1_000_000, 100_000

func cases(random *rand.Rand) []string {
	all := []string{"1 1\n1 0 0\n", "1 1\n1 0 1\n", "1 1\n0 1 1\n", "1 3\n0 0 1\n0 1 0\n1 1 0\n"}
	add := func(n int, operations [][]int) {
		all = append(all, setter.Line(n, len(operations))+setter.Rows(operations))
	}
	for _, n := range []int{2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 50, 1000, mostOperations / 3} {
		var operations [][]int
		for range 3 * n {
			operations = append(operations, []int{random.IntN(3) % 2, random.IntN(n + 1), random.IntN(n + 1)})
		}
		add(n, operations)
	}
	// Merging in a row makes a long chain, for one or the other way of hanging a root
	// under another. The questions are about its far end.
	const merges = mostOperations * 6 / 10
	elements := append([]int{mostElements}, random.Perm(mostElements)[:merges+1]...)
	for side := range 2 {
		var operations [][]int
		for i := range merges {
			operations = append(operations, []int{0, elements[i+side], elements[i+1-side]})
		}
		for len(operations) < mostOperations {
			operations = append(operations, []int{1, elements[random.IntN(100)], elements[merges+random.IntN(2)]})
		}
		add(mostElements, operations)
	}
	return all
}
