// Package p1149 is the problem "Painting a row of houses".
package p1149

import (
	"embed"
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
		Number: 1149, English: "Painting a row of houses", Files: files,
		Spec: problem.Spec{
			Name: "paint-houses", Title: "RGB거리", Difficulty: 2, TimeLimit: time.Second / 2,
			Input: []problem.Shape{
				problem.Int("N", 2, 1000),
				problem.Rows("N", problem.Int("R", 1, 1000), problem.Int("G", 1, 1000), problem.Int("B", 1, 1000)),
			},
			Solution: algo.HousePaintingCost,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(costs [][3]int) int"},
	}
}
