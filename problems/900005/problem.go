// Package p900005 is the problem "The repair shop", one of the book's own.
package p900005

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

const mostBenches, mostCommands, mostUrgent = 20_000, 100_000, 1_000_000_000

// Definition describes the problem.
func Definition() setter.Definition {
	bench, ticket, amount := problem.Int("a", 1, "M"), problem.Int("a", 1, mostCommands), problem.Int("b", 1, mostUrgent)
	return setter.Definition{
		Number: 900005, English: "The repair shop", Files: files,
		Spec: problem.Spec{
			Name: "repair-shop", Title: "수리 공방의 접수 장부", Difficulty: 5, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("M", 1, mostBenches), problem.Int("Q", 1, mostCommands)),
				problem.Commands("Q",
					problem.Command("new", bench, amount), problem.Command("raise", bench, amount),
					problem.Command("move", bench, problem.Int("b", 1, "M")),
					problem.Command("cancel", ticket), problem.Command("ask", ticket),
					problem.Command("call", bench), problem.Command("urgent")),
			},
			Solution: algo.RepairAnswers,
			Print:    func(w *format.Writer, answers []int) { w.Table(answers, 1) },
			Cases:    ledgers, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Times: setter.Times{setter.Python: 8 * time.Second}},
	}
}
