// Package p12100 is the problem "2048: the largest tile in five moves".
package p12100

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
	return setter.Game2048(setter.Definition{
		Number: 12100, English: "2048: the largest tile in five moves", Files: files,
		Spec: problem.Spec{
			Name: "2048", Title: "2048 (Easy)", Difficulty: 5, TimeLimit: time.Second,
			Cases: fiveMoveCases,
			Wrong: wrongSolutions(),
		},
	}, 5)
}
