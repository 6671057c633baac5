// Package p2493 is the problem "The nearest taller tower".
package p2493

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
		Number: 2493, English: "The nearest taller tower", Files: files,
		Spec: problem.Spec{
			Name: "towers", Title: "탑", Difficulty: 3, TimeLimit: 1500 * time.Millisecond,
			Input:    []problem.Shape{problem.Int("N", 1, mostTowers), problem.List("N", problem.Int("heights", 1, tallest))},
			Solution: algo.NearestTallerOnLeft,
			Valid:    allDiffer,
			Cases:    skylines, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

const mostTowers, tallest = 500_000, 100_000_000

// allDiffer keeps a bit for each height, since Distinct would take longer than all the rest of solve.
func allDiffer(heights []int) error {
	seen := make([]uint64, slices.Max(heights)/64+1)
	for i, height := range heights {
		if seen[height/64]>>(height%64)&1 == 1 {
			return message.New("towers %d and %d have the same height; expected all to differ",
				"%d번 탑과 %d번 탑의 높이가 같습니다. 모두 서로 달라야 합니다", slices.Index(heights, height)+1, i+1)
		}
		seen[height/64] |= 1 << (height % 64)
	}
	return nil
}

func skylines(random *rand.Rand) (cases []string) {
	add := func(heights ...int) { cases = append(cases, setter.CountedLine(heights)) }
	shuffled := func(n int) []int {
		heights := setter.UpTo(n)
		random.Shuffle(n, func(i, j int) { heights[i], heights[j] = heights[j], heights[i] })
		return heights
	}
	add(2, 1, 3)
	add(3, 2, 1)
	add(tallest-1, 1, tallest, 2)
	for _, n := range setter.ShortLengths() {
		add(shuffled(n)...)
	}
	add(shuffled(mostTowers / 10)...)
	// A valley: the stack grows deep, and each tower of the far side sees a long way back.
	valley := make([]int, mostTowers)
	for i := range valley {
		valley[i] = max(mostTowers-2*i, 2*i-mostTowers+1)
	}
	valley[0] = tallest
	add(valley...)
	return cases
}
