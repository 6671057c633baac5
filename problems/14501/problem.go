// Package p14501 is the problem "Jobs before the last day".
package p14501

import (
	"embed"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 14501, English: "Jobs before the last day", Files: files,
		Spec: problem.Spec{
			Name: "last-jobs", Title: "퇴사", Difficulty: 2,
			Input: []problem.Shape{
				problem.Int("N", 1, 15).Reads(1, 1_500_000),
				problem.Rows("N", problem.Int("T", 1, 5).Reads(1, 50), problem.Int("P", 1, 1000)),
			},
			Solution: algo.ConsultingPay,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(jobs [][2]int) int"},
	}
}
