// Package p17144 is the problem "Dust and the purifier".
package p17144

import (
	"embed"
	"math/rand/v2"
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
		Number: 17144, English: "Dust and the purifier", Files: files,
		Spec: problem.Spec{
			Name: "dust", Title: "미세먼지 안녕!", Difficulty: 4, TimeLimit: time.Second, MemoryLimit: 512,
			Input: []problem.Shape{
				problem.Line(problem.Int("R", 6, 50), problem.Int("C", 6, 50), problem.Int("T", 1, 1000)),
				problem.Grid("R", "C", problem.Int("room", -1, 1000)),
			},
			Solution: algo.DustLeft, Valid: hasAPurifier,
			Cases: rooms, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(t int, room [][]int) int", Times: setter.Times{setter.Python: 20 * time.Second}},
	}
}

func hasAPurifier(_ int, room [][]int) error {
	at := setter.CellsOf(room, -1)
	if len(at) != 2 || at[0][1] != 0 || at[1] != [2]int{at[0][0] + 1, 0} || at[0][0] < 2 || at[1][0] >= len(room)-2 {
		return message.New("exactly two cells must be -1: one above the other in the first column, with two rows or more above and below",
			"-1은 첫 열에 위아래로 붙은 두 칸뿐이어야 하고, 그 위와 아래에 각각 두 행 이상이 있어야 합니다")
	}
	return nil
}

func rooms(random *rand.Rand) (cases []string) {
	add := func(seconds int, room [][]int) {
		upper := setter.Between(random, 2, len(room)-4)
		room[upper][0], room[upper+1][0] = -1, -1
		cases = append(cases, setter.Line(len(room), len(room[0]), seconds)+setter.Rows(room))
	}
	add(1, setter.BoardOf(random, 6, 6, 0))
	for _, seconds := range []int{1, 1, 1, 2, 2, 3, 5, 8, 13, 20} {
		add(seconds, setter.BoardOf(random, 6, 6, 0, 0, 1, 4, 5, 9, 24, 30, 50))
	}
	for seconds := 1; seconds < 40; seconds += 4 {
		add(seconds, setter.BoardOf(random, setter.Between(random, 6, 12), setter.Between(random, 6, 12), setter.Draw(random, 50, 0, 1000)...))
	}
	// Dust below 5 only rides the wind.
	add(1000, setter.BoardOf(random, 7, 6, 1, 2, 3, 4))
	add(60, setter.BoardOf(random, 6, 50, 0, 3, 1000))
	add(60, setter.BoardOf(random, 50, 6, 0, 3, 1000))
	add(1000, setter.BoardOf(random, 50, 50, 1000, 1000, 1000, 999, 512))
	return cases
}
