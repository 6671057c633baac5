// Package p21608 is the problem "Seating the pupils".
package p21608

import (
	"embed"
	"math/rand/v2"
	"slices"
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
	pupil := func(name string) problem.Value { return problem.Int(name, 1, "N*N") }
	return setter.Definition{
		Number: 21608, English: "Seating the pupils", Files: files,
		Spec: problem.Spec{
			Name: "seating", Title: "상어 초등학교", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Int("N", 3, 20),
				problem.Distinct(problem.Rows("N*N", pupil("pupil"), pupil("a"), pupil("b"), pupil("c"), pupil("d")), "pupil"),
			},
			Solution: algo.SeatingScore, Valid: likesFourOthers,
			Cases: classes, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n int, pupils [][5]int) int"},
	}
}

func likesFourOthers(_ int, pupils [][5]int) error {
	for _, pupil := range pupils {
		if len(slices.Compact(slices.Sorted(slices.Values(pupil[:])))) < len(pupil) {
			return message.New("pupil %d must like four different others", "%d번 학생이 좋아하는 네 명은 서로 다른 학생이어야 하고, 자신이 아니어야 합니다", pupil[0])
		}
	}
	return nil
}

// In every other class pupils like those who sit down at about the same time.
func classes(random *rand.Rand) (cases []string) {
	for i, side := range append(setter.Copies(10, 3), 4, 4, 4, 4, 5, 5, 7, 10, 20, 20) {
		order := random.Perm(side * side)
		var rows [][]int
		for at, pupil := range order {
			row, reach := []int{pupil + 1}, [...]int{len(order) - 1, 6}[i%2]
			for _, back := range random.Perm(reach)[:4] {
				row = append(row, order[(at+len(order)-1-back)%len(order)]+1)
			}
			rows = append(rows, row)
		}
		cases = append(cases, setter.Line(side)+setter.Rows(rows))
	}
	return cases
}
