// Package p14600 is the problem "Tiling a small floor with trominoes".
package p14600

import (
	"embed"

	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Floor(setter.Definition{
		Number: 14600, English: "Tiling a small floor with trominoes", Files: files,
		Spec: problem.Spec{
			Name: "tromino-small", Title: "샤워실 바닥 깔기 (Small)", Difficulty: 3,
			Wrong: wrongSolutions(),
		},
	}, 2)
}
