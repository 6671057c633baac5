// Package p2667 is the problem "Counting housing estates".
package p2667

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 2667, English: "Counting housing estates", Files: files,
		Spec: problem.Spec{
			Name: "estates", Title: "단지번호붙이기", Difficulty: 2, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Int("N", 5, 25).Reads(1, 1000),
				problem.Digits("N", "N", problem.Int("houses", 0, 1)),
			},
			Solution: algo.EstateSizes,
			Print: func(w *format.Writer, sizes []int) {
				w.Ints(len(sizes))
				for _, size := range sizes {
					w.Ints(size)
				}
			},
			Cases: mapCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(houses [][]int) (sizes []int)"},
	}
}

func mapCases(random *rand.Rand) (cases []string) {
	add := func(houses [][]int) { cases = append(cases, setter.Line(len(houses))+setter.DigitRows(houses)) }
	for _, side := range []int{5, 6, 9, 25} {
		for _, percent := range []int{15, 45, 60} {
			add(setter.Scattered(random, side, side, 0, 1, percent))
		}
		add(grid.Of(side, side, func(r, c int) int { return 1 - (r+c)%2 }))
	}
	add(grid.New[int](5, 5))
	add(grid.Of(25, 25, func(_, _ int) int { return 1 }))
	add(setter.Winding(25, 1, 0))
	return cases
}
