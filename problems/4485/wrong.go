package p4485

import (
	"math"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"only right and down": setter.WrongWithin(5, goesRightAndDown),
		"the first cell is free": setter.WrongAt("2\n1 0\n0 0\n0\n", func(cave [][]int) (int, error) {
			cave[0][0] = 0
			return algo.CheapestCrossing(cave)
		}),
	}
}

func goesRightAndDown(cave [][]int) int {
	best := slices.Repeat([]int{math.MaxInt}, len(cave)+1)
	best[1] = 0
	for _, row := range cave {
		for c, cost := range row {
			best[c+1] = min(best[c], best[c+1]) + cost
		}
	}
	return best[len(cave)]
}
