package p2470

import (
	"math"
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"one value used twice":      setter.WrongWithin(2, closingIn(0, math.MaxInt)).Because("twice"),
		"a first best of only 10^9": setter.WrongWithin(2, closingIn(1, largest)),
		"the two nearest to zero":   setter.WrongWithin(3, takesTheWeakest),
	}
}

// closingIn goes on while the two ends are at least apart places apart.
func closingIn(apart, firstBest int) func(values []int) []int {
	return func(values []int) []int {
		slices.Sort(values)
		best, pair := firstBest, []int{0, 0}
		for left, right := 0, len(values)-1; right-left >= apart; {
			sum := values[left] + values[right]
			if max(sum, -sum) < best {
				best, pair = max(sum, -sum), []int{values[left], values[right]}
			}
			if sum < 0 {
				left++
			} else {
				right--
			}
		}
		return pair
	}
}

func takesTheWeakest(values []int) []int {
	slices.SortFunc(values, func(a, b int) int { return max(a, -a) - max(b, -b) })
	return []int{min(values[0], values[1]), max(values[0], values[1])}
}
