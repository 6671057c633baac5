// Package p900006 is the problem "The island's only quay", one of the book's own.
package p900006

import (
	"embed"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

const longestQuay, mostCommands = 1_000_000_000, 100_000

// Definition describes the problem.
func Definition() setter.Definition {
	ship := problem.Word("s", 1, 8, problem.Lowercase)
	return setter.Definition{
		Number: 900006, English: "The island's only quay", Files: files,
		Spec: problem.Spec{
			Name: "quay", Title: "하나뿐인 부두", Difficulty: 5, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("L", 1, longestQuay), problem.Int("Q", 1, mostCommands)),
				problem.Commands("Q",
					problem.Command("arrive", ship, problem.Int("x", 1, "L")),
					problem.Command("leave", ship), problem.Command("shift", ship), problem.Command("where", ship), problem.Command("gap")),
			},
			Solution: algo.QuayAnswers,
			Print:    func(w *format.Writer, answers []int) { w.Table(answers, 1) },
			Cases:    logs, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Times: setter.Times{setter.Python: 8 * time.Second, setter.Java: 4 * time.Second}},
	}
}
