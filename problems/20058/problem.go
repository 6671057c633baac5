// Package p20058 is the problem "Firestorm".
package p20058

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
		Number: 20058, English: "Firestorm", Files: files,
		Spec: problem.Spec{
			Name: "firestorm", Title: "마법사 상어와 파이어스톰", Difficulty: 4, TimeLimit: time.Second, MemoryLimit: 512,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 2, 6), problem.Int("Q", 1, 1000)),
				problem.Grid("1<<N", "1<<N", problem.Int("ice", 0, 100)),
				problem.List("Q", problem.Int("levels", 0, "N")),
			},
			Solution: algo.IceLeft, Cases: storms, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{
			Signature: "func(n int, ice [][]int, levels []int) (total, largestLump int)",
			Times:     setter.Times{setter.Python: 20 * time.Second},
		},
	}
}

func storms(random *rand.Rand) (cases []string) {
	add := func(n, count int, amounts ...int) {
		ice := setter.BoardOf(random, 1<<n, 1<<n, amounts...)
		cases = append(cases, setter.Line(n, count)+setter.Rows(ice)+setter.Line(setter.Draw(random, count, 0, n)...))
	}
	add(2, 1, 0)
	add(2, 1, 1)
	cases = append(cases, "2 1\n0 0 0 0\n0 2 0 0\n0 0 2 0\n0 0 0 0\n0\n")
	for i := range 16 {
		add(2+i/8, 1+i%4, 0, 1, 1, 2, 3, 5, 8, 9)
	}
	add(2, 1000, 100)
	add(4, 20, setter.Draw(random, 30, 0, 40)...)
	add(5, 30, 0, 0, 20, 50, 100)
	add(6, 1, 100) // one lump, deeper than Python's recursion goes
	add(6, 1000, setter.Draw(random, 50, 30, 100)...)
	return cases
}
