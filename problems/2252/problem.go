// Package p2252 is the problem "Lining up".
package p2252

import (
	"embed"
	"slices"
	"strconv"
	"strings"
	"time"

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
		Number: 2252, English: "Lining up", Files: files,
		Spec: problem.Spec{
			Name: "line-up", Title: "줄 세우기", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 2, 32_000), problem.Int("M", 1, 100_000)),
				problem.Acyclic(problem.Edges("M", "N")),
			},
			Solution: algo.TopologicalOrder,
			Check:    checkOrder,
			Wrong:    wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n int, pairs [][2]int) (order []int)"},
	}
}

func checkOrder(n int, pairs [][2]int, output string) error {
	places := make([]int, n+1)
	for i, word := range strings.Fields(output) {
		pupil, err := strconv.Atoi(word)
		if err != nil || pupil < 1 || pupil > n {
			return message.New("%q is no pupil's number", "학생의 번호가 아닙니다: %q", message.Clip(word, 40))
		}
		if places[pupil] > 0 {
			return message.New("pupil %d stands twice", "%d번 학생이 두 번 나옵니다", pupil)
		}
		places[pupil] = i + 1
	}
	if missing := slices.Index(places[1:], 0); missing >= 0 {
		return message.New("pupil %d is missing", "%d번 학생이 빠졌습니다", missing+1)
	}
	for _, pair := range pairs {
		if places[pair[0]] > places[pair[1]] {
			return message.New("pupil %d must stand before pupil %d", "%d번 학생이 %d번 학생보다 앞에 서야 합니다", pair[0], pair[1])
		}
	}
	return nil
}
