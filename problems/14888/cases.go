package p14888

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

// The counts must follow N, so these shrink little: the smallest come first.
func operatorCases(random *rand.Rand) (cases []string) {
	add := func(numbers []int, counts ...int) {
		cases = append(cases, setter.Line(len(numbers))+setter.Line(numbers...)+setter.Line(counts...))
	}
	for first := range 4 {
		counts := make([]int, 4)
		counts[first] = 1
		add([]int{1, 2}, counts...)
	}
	for first := range 4 {
		for second := range first + 1 {
			counts := make([]int, 4)
			counts[first]++
			counts[second]++
			add([]int{2, 5, 2}, counts...)
		}
	}
	for n := 4; n <= 11; {
		numbers, counts := setter.Draw(random, n, 1, []int{9, 100}[n%2]), make([]int, 4)
		for range n - 1 {
			counts[random.IntN(4)]++
		}
		if checkOperators(numbers, counts) == nil {
			add(numbers, counts...)
			n++
		}
	}
	add([]int{100, 100, 100, 100, 10}, 0, 0, 4, 0)
	add([]int{1, 11, 100, 100, 100, 100}, 0, 1, 3, 1)
	add(slices.Repeat([]int{100}, 11), 0, 10, 0, 0)
	add(setter.Draw(random, 11, 1, 100), 3, 3, 2, 2)
	add(setter.Draw(random, 11, 1, 30), 2, 2, 3, 3)
	return cases
}
