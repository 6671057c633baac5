// Package p14888 is the problem "Inserting operators".
package p14888

import (
	"embed"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 14888, English: "Inserting operators", Files: files,
		Spec: problem.Spec{
			Name: "insert-operators", Title: "연산자 끼워넣기", Difficulty: 3,
			Input: []problem.Shape{
				problem.Int("N", 2, 11).Reads(2, 13),
				problem.List("N", problem.Int("numbers", 1, 100)),
				problem.List(4, problem.Int("counts", 0, "N-1")),
			},
			Solution: algo.InsertOperators,
			Valid:    checkOperators,
			Cases:    operatorCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(numbers, counts []int) (largest, smallest int)"},
	}
}

func checkOperators(numbers, counts []int) error {
	if total := counts[0] + counts[1] + counts[2] + counts[3]; total != len(numbers)-1 {
		return message.New("there are %d operators, not N − 1 = %d", "연산자가 %d개입니다. N − 1 = %d개여야 합니다", total, len(numbers)-1)
	}
	if _, _, err := algo.InsertOperators(numbers, counts); err != nil {
		return message.New("a partial result is beyond ±10^9", "계산 도중의 값이 ±10억을 벗어납니다")
	}
	return nil
}
