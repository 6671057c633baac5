package p14601

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"y counted from the top": setter.WrongAt("1\n1 1\n", func(k, x, y int) [][]int { return setter.Tiling(k, x, 1<<k+1-y) }).Because("the hole (1, 1)"),
		"one number for all":     setter.WrongAt("2\n1 1\n", setter.Renumbered(func(int) int { return 1 })).Because("must cover 3 cells, not 15"),
		"numbers in one byte":    setter.WrongAt("5\n1 1\n", setter.Renumbered(func(tile int) int { return tile%256 + 1 })),
		"a tile that is no L":    setter.WrongAt("2\n1 1\n", swapsTwoCorners).Because("do not form an L"),
	}
}

func swapsTwoCorners(k, x, y int) [][]int {
	floor := setter.Tiling(k, x, y)
	if last := len(floor) - 1; last > 1 {
		floor[0][0], floor[0][last] = floor[0][last], floor[0][0]
	}
	return floor
}
