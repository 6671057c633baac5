package p1992

import (
	"strings"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"no brackets around the whole": setter.WrongWithin(2, func(sheet [][]int) string {
			return strings.TrimSuffix(strings.TrimPrefix(quadtree(sheet, 0, 0, len(sheet), false), "("), ")")
		}),
		"quarters in column order": setter.WrongWithin(2, func(sheet [][]int) string { return quadtree(sheet, 0, 0, len(sheet), true) }),
	}
}
