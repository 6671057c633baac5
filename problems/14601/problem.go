// Package p14601 is the problem "Tiling a floor with trominoes".
package p14601

import (
	"embed"
	"time"

	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Floor(setter.Definition{
		Number: 14601, English: "Tiling a floor with trominoes", Files: files,
		Spec: problem.Spec{
			Name: "tromino", Title: "샤워실 바닥 깔기 (Large)", Difficulty: 4, TimeLimit: time.Second,
			Wrong: wrongSolutions(),
		},
	}, 7)
}
