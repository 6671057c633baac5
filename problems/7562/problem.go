// Package p7562 is the problem "The knight's fewest moves".
package p7562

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
		Number: 7562, English: "The knight's fewest moves", Files: files,
		Spec: problem.Spec{
			Name: "knight", Title: "나이트의 이동", Difficulty: 2, TimeLimit: time.Second,
			Input: []problem.Shape{problem.Tests(problem.Int("T", 1, 10).Reads(1, 10_000),
				problem.Int("L", 4, 300),
				problem.Line(problem.Int("r1", 0, "L-1"), problem.Int("c1", 0, "L-1")),
				problem.Line(problem.Int("r2", 0, "L-1"), problem.Int("c2", 0, "L-1")),
			)},
			Solution: algo.KnightDistance,
			Cases:    boardCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(l, r1, c1, r2, c2 int) int"},
	}
}

func boardCases(random *rand.Rand) (cases []string) {
	add := func(tests ...[]int) {
		text := setter.Line(len(tests))
		for _, test := range tests {
			text += setter.Rows([][]int{test[:1], test[1:3], test[3:]})
		}
		cases = append(cases, text)
	}
	addRandom := func(count, smallest, largest int) {
		var tests [][]int
		for _, side := range setter.Draw(random, count, smallest, largest) {
			tests = append(tests, append([]int{side}, setter.Draw(random, 4, 0, side-1)...))
		}
		add(tests...)
	}
	add([]int{4, 0, 0, 0, 0})
	add([]int{4, 0, 0, 1, 1})
	add([]int{4, 3, 0, 3, 3})
	var eachJump [][]int
	for _, to := range [][2]int{{0, 1}, {0, 3}, {1, 0}, {1, 4}, {3, 0}, {3, 4}, {4, 1}, {4, 3}} {
		eachJump = append(eachJump, []int{5, 2, 2, to[0], to[1]})
	}
	add(eachJump...)
	for count := 1; count <= 10; count++ {
		addRandom(count, 4, 4+2*count)
	}
	addRandom(10, 50, 150)
	add([]int{300, 0, 0, 299, 299}, []int{4, 1, 1, 2, 2}, []int{300, 299, 299, 0, 1})
	return cases
}
