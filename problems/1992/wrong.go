package p1992

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"quarters in column order": setter.WrongWithin(2, func(sheet [][]int) string { return quadtree(sheet, 0, 0, len(sheet), true) }),
	}
}
