package p1806

import (
	"cmp"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"shrinks only once": setter.WrongWithin(10, shrinksOnce),
		"more than S":       setter.WrongWithin(10, func(s int, values []int) (int, error) { return algo.ShortestRunReaching(s+1, values) }),
		"N for no answer":   setter.WrongWithin(10, takesAllForNone),
	}
}

func shrinksOnce(s int, values []int) int {
	best, total, left := len(values)+1, 0, 0
	for right, value := range values {
		if total += value; total >= s {
			best, total, left = min(best, right-left+1), total-values[left], left+1
		}
	}
	return best % (len(values) + 1)
}

func takesAllForNone(s int, values []int) (int, error) {
	length, err := algo.ShortestRunReaching(s, values)
	return cmp.Or(length, len(values)), err
}
