package p5052

import (
	"cmp"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	shortFirst := func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) }
	return map[string]any{
		"sorted as numbers":       setter.WrongWithin(1, comparingNeighbours(shortFirst, strings.HasPrefix)),
		"any part, not the start": setter.WrongWithin(1, comparingNeighbours(strings.Compare, strings.Contains)),
		"leading zeros dropped": setter.WrongWithin(1, func(numbers []string) (bool, error) {
			for i, number := range numbers {
				numbers[i] = cmp.Or(strings.TrimLeft(number, "0"), "0")
			}
			return algo.IsPrefixFree(numbers)
		}),
	}
}

func comparingNeighbours(order func(a, b string) int, clashes func(later, earlier string) bool) func([]string) bool {
	return func(numbers []string) bool {
		slices.SortFunc(numbers, order)
		for i := 1; i < len(numbers); i++ {
			if clashes(numbers[i], numbers[i-1]) {
				return false
			}
		}
		return true
	}
}
