// Package p11404 is the problem "Distances between all pairs".
package p11404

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
		Number: 11404, English: "Distances between all pairs", Files: files,
		Spec: problem.Spec{
			Name: "all-distances", Title: "플로이드", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Int("n", 2, 100), problem.Int("m", 1, 100_000),
				problem.Edges("m", "n", problem.Int("c", 1, 100_000)),
			},
			Solution: costs,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n int, routes [][3]int) (costs [][]int /* 0 for no way */)"},
	}
}

func costs(n int, routes [][3]int) ([][]int, error) {
	distances, err := algo.AllDistances(n, routes)
	for _, row := range distances {
		for to, distance := range row {
			if distance == algo.Unreachable {
				row[to] = 0
			}
		}
	}
	return distances, err
}
