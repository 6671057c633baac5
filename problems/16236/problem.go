// Package p16236 is the problem "The baby shark".
package p16236

import (
	"embed"
	"math/rand/v2"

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
		Number: 16236, English: "The baby shark", Files: files,
		Spec: problem.Spec{
			Name: "baby-shark", Title: "아기 상어", Difficulty: 4, MemoryLimit: 512,
			Input:    []problem.Shape{problem.Int("N", 2, 20), problem.Grid("N", "N", problem.Int("sea", 0, 9))},
			Solution: algo.SharkSeconds, Valid: hasOneShark,
			Cases: seas, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(sea [][]int) int"},
	}
}

func hasOneShark(sea [][]int) error {
	if len(setter.CellsOf(sea, 9)) != 1 || setter.CellsOf(sea, 7) != nil || setter.CellsOf(sea, 8) != nil {
		return message.New("exactly one cell must be 9, and the others 0 to 6", "9는 정확히 한 칸이고, 나머지 칸은 0 이상 6 이하여야 합니다")
	}
	return nil
}

func seas(random *rand.Rand) []string {
	cases := []string{
		"2\n9 0\n0 0\n", "2\n9 2\n2 1\n", "2\n9 3\n3 1\n", "3\n1 9 1\n0 0 0\n0 0 0\n",
		// Looking up, left, right and down reaches the lower fish first.
		"4\n0 9 0 1\n1 0 0 0\n1 0 0 0\n0 0 0 0\n", "4\n0 9 0 1\n1 0 0 0\n0 0 0 0\n0 0 0 1\n",
		// The way up starts downwards.
		"5\n0 0 0 0 0\n0 0 6 0 0\n0 6 9 6 1\n0 0 0 0 0\n1 0 0 0 1\n",
	}
	mixes := [][]int{{0, 0, 0, 1, 1, 2, 3}, {0, 1, 1, 1, 2, 2, 3, 4, 5, 6}, {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 6}, {1, 1, 1, 2}}
	for i, side := range []int{2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6, 6, 8, 8, 10, 12, 20, 20, 20, 20} {
		sea := setter.Sprinkle(random, setter.BoardOf(random, side, side, mixes[i%len(mixes)]...), 9)
		cases = append(cases, setter.Line(side)+setter.Rows(sea))
	}
	return cases
}
