package p14600

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"x and y swapped": setter.WrongAt("1\n1 2\n", func(k, x, y int) [][]int { return setter.Tiling(k, y, x) }),
		"tiles numbered from 0": setter.WrongAt("1\n1 1\n", setter.Renumbered(func(tile int) int { return setter.MaxTileNumber - tile })).
			Because("from 1 to 19000, not 0"),
	}
}
