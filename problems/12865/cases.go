package p12865

import (
	"math/rand/v2"

	"github.com/algonote/algonote/problems/internal/setter"
)

// knapsackCases are bags that hold many of the items but not all, which values
// drawn from the whole range never give.
func knapsackCases(random *rand.Rand) []string {
	var cases []string
	for _, size := range [][2]int{{4, 10}, {6, 15}, {8, 30}, {15, 100}, {100, 1000}, {100, 100_000}} {
		count, capacity := size[0], size[1]
		text := setter.Line(count, capacity)
		for range count {
			heaviest := 4 * capacity / count
			weight := setter.Between(random, 1, heaviest)
			text += setter.Line(weight, weight*900/heaviest+random.IntN(101)) // nearly equal value for weight
		}
		cases = append(cases, text)
	}
	return cases
}
