// Package p12094 is the problem "2048: the largest tile in ten moves".
package p12094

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
		Number: 12094, English: "2048: the largest tile in ten moves", Files: files,
		Spec: problem.Spec{
			Name: "2048-ten", Title: "2048 (Hard)", Difficulty: 5, TimeLimit: time.Second,
			Cases: tenMoveCases,
			Wrong: wrongSolutions(),
		},
		// With the usual allowances, Go and Java would pass with no pruning.
		Tuning: setter.Tuning{Times: setter.Times{setter.Go: time.Second, setter.Java: time.Second, setter.JavaScript: 2 * time.Second}},
	}, 10)
}
