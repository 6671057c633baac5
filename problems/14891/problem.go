// Package p14891 is the problem "Four gears".
package p14891

import (
	"embed"
	"math/rand/v2"
	"slices"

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
		Number: 14891, English: "Four gears", Files: files,
		Spec: problem.Spec{
			Name: "gears", Title: "톱니바퀴", Difficulty: 3,
			Input: []problem.Shape{
				problem.Digits(4, 8, problem.Int("teeth", 0, 1)),
				problem.Int("K", 1, 100),
				problem.Rows("K", problem.Int("gear", 1, 4), problem.Int("direction", -1, 1)),
			},
			Solution: algo.GearScore, Valid: hasDirections,
			Cases: gearCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(gears [][]int, turns [][2]int) int"},
	}
}

func hasDirections(_ [][]int, turns [][2]int) error {
	if slices.ContainsFunc(turns, func(turn [2]int) bool { return turn[1] == 0 }) {
		return message.New("a direction must be 1 or -1", "방향은 1 또는 -1이어야 합니다")
	}
	return nil
}

func gearCases(random *rand.Rand) []string {
	cases := []string{"00000000\n00000000\n00000000\n00000000\n1\n1 1\n", "11111111\n11111111\n11111111\n11111111\n1\n4 -1\n"}
	for i, count := range slices.Concat(setter.Copies(12, 1), setter.Copies(6, 2), setter.UpTo(10), []int{30, 99, 100, 100}) {
		input, turns := "", make([][]int, count)
		for range 4 {
			input += setter.Spelling(random, "01", 8, 8) + "\n"
		}
		for j := range turns {
			turns[j] = []int{1 + (i+j*random.IntN(4))%4, 1 - 2*random.IntN(2)}
		}
		cases = append(cases, input+setter.Counted(turns))
	}
	// Each end turns all four.
	const meshed = "00100001\n01100000\n00100001\n01100000\n1\n"
	return append(cases, meshed+"1 1\n", meshed+"4 -1\n")
}
