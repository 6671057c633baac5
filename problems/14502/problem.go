// Package p14502 is the problem "Three walls against a virus".
package p14502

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
	return setter.Definition{
		Number: 14502, English: "Three walls against a virus", Files: files,
		Spec: problem.Spec{
			Name: "laboratory", Title: "연구소", Difficulty: 4, MemoryLimit: 512,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 3, 8), problem.Int("M", 3, 8)),
				problem.Grid("N", "M", problem.Int("lab", 0, 2)),
			},
			Solution: algo.LargestSafeArea, Valid: hasVirusesAndRoom,
			Cases: laboratories, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(lab [][]int) int", Times: setter.Times{setter.Python: 20 * time.Second}},
	}
}

func hasVirusesAndRoom(lab [][]int) error {
	if viruses := len(setter.CellsOf(lab, 2)); viruses < 2 || viruses > 10 || len(setter.CellsOf(lab, 0)) < 3 {
		return message.New("it needs 2 to 10 viruses and at least 3 empty cells", "바이러스는 2개 이상 10개 이하, 빈칸은 3개 이상이어야 합니다")
	}
	return nil
}

func laboratories(random *rand.Rand) []string {
	cases := []string{
		"3 3\n2 2 2\n2 2 2\n0 0 0\n", "3 3\n2 2 1\n1 1 1\n0 0 0\n", "3 3\n0 0 0\n0 0 0\n0 2 2\n", "3 3\n2 0 0\n0 0 0\n0 0 2\n",
		// Only the first three empty cells will do, and only the last three.
		"3 4\n2 0 0 0\n1 1 1 1\n2 0 0 0\n", "4 3\n2 2 2\n0 0 0\n0 0 0\n0 0 0\n", "4 3\n0 0 0\n0 0 0\n0 0 0\n2 2 2\n",
	}
	// Rows, columns, walls and viruses.
	for _, plan := range [][4]int{
		{3, 3, 1, 2}, {3, 4, 2, 2}, {4, 3, 2, 3}, {4, 4, 3, 2}, {4, 4, 4, 3}, {4, 5, 5, 2}, {5, 4, 4, 4}, {5, 5, 7, 3}, {3, 8, 4, 2},
		{8, 3, 4, 3}, {6, 6, 12, 2}, {6, 7, 15, 5}, {8, 8, 28, 10}, {8, 8, 30, 3}, {8, 8, 0, 2},
	} {
		lab := setter.Sprinkle(random, setter.BoardOf(random, plan[0], plan[1], 0), slices.Concat(setter.Copies(plan[2], 1), setter.Copies(plan[3], 2))...)
		cases = append(cases, setter.Line(plan[:2]...)+setter.Rows(lab))
	}
	return cases
}
