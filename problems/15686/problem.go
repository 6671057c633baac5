// Package p15686 is the problem "Which shops to keep".
package p15686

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
		Number: 15686, English: "Which shops to keep", Files: files,
		Spec: problem.Spec{
			Name: "shops", Title: "치킨 배달", Difficulty: 3, TimeLimit: time.Second, MemoryLimit: 512,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 2, 50), problem.Int("M", 1, 13)),
				problem.Grid("N", "N", problem.Int("city", 0, 2)),
			},
			Solution: algo.LeastShopDistance, Valid: hasHousesAndShops,
			Cases: cities, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(m int, city [][]int) int"},
	}
}

func hasHousesAndShops(keep int, city [][]int) error {
	if houses, shops := len(setter.CellsOf(city, 1)), len(setter.CellsOf(city, 2)); houses < 1 || houses > 2*len(city) || shops < keep || shops > 13 {
		return message.New("it needs 1 to 2N houses, and M to 13 shops", "집은 1개 이상 2N개 이하, 치킨집은 M개 이상 13개 이하여야 합니다")
	}
	return nil
}

func cities(random *rand.Rand) []string {
	cases := []string{
		"2 1\n1 0\n0 2\n", "2 2\n2 1\n1 2\n",
		// The best single shop is in no best pair.
		"5 2\n0 0 0 0 0\n1 0 0 0 1\n2 0 2 0 2\n1 0 1 0 1\n0 0 0 0 0\n",
		"5 2\n0 0 0 0 0\n1 0 1 0 1\n2 1 2 1 2\n1 0 0 0 1\n0 0 0 0 0\n",
	}
	// The side, the shops to keep, the houses and the shops.
	for _, plan := range [][4]int{
		{2, 1, 2, 2}, {3, 1, 3, 3}, {3, 2, 4, 3}, {4, 2, 6, 4}, {4, 2, 8, 6}, {5, 2, 10, 6}, {5, 3, 10, 7}, {6, 3, 12, 8}, {8, 4, 16, 9}, {10, 2, 20, 13},
		{20, 5, 40, 10}, {50, 1, 1, 1}, {50, 1, 100, 1}, {50, 1, 100, 13}, {50, 13, 100, 13}, {50, 12, 100, 13}, {50, 7, 100, 13},
	} {
		city := setter.Sprinkle(random, setter.BoardOf(random, plan[0], plan[0], 0), slices.Concat(setter.Copies(plan[2], 1), setter.Copies(plan[3], 2))...)
		cases = append(cases, setter.Line(plan[:2]...)+setter.Rows(city))
	}
	return cases
}
