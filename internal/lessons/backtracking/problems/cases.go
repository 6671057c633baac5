package problems

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/lessons/book"
)

func randomList(random *rand.Rand, n, low, high int) []int {
	values := make([]int, n)
	for i := range values {
		values[i] = book.Between(random, low, high)
	}
	return values
}

func subsetCases(random *rand.Rand) (cases []string) {
	add := func(sum int, values ...int) { cases = append(cases, book.Line(len(values), sum)+book.Line(values...)) }
	add(1, 1)
	add(2, 1)
	add(0, 1, -1)
	add(0, 0)
	add(0, 3)
	add(1, 1, 0)
	add(2, 1, 1, 1)
	add(1, 3, -2)
	add(-3, -1, -2, 4)
	for n := 3; n <= 12; n++ {
		add(book.Between(random, -3, 3), randomList(random, n, -4, 4)...)
	}
	add(0, make([]int, 20)...)
	add(1_000_000, slices.Repeat([]int{100_000}, 20)...)
	add(-1_000_000, slices.Repeat([]int{-100_000}, 20)...)
	add(7, randomList(random, 20, -20, 20)...)
	wide := randomList(random, 20, -100_000, 100_000)
	add(wide[0]+wide[7]+wide[19], wide...)
	return cases
}

// The counts must follow N, so these shrink little: the smallest come first.
func operatorCases(random *rand.Rand) (cases []string) {
	add := func(numbers []int, counts ...int) {
		cases = append(cases, book.Line(len(numbers))+book.Line(numbers...)+book.Line(counts...))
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
		numbers, counts := randomList(random, n, 1, []int{9, 100}[n%2]), make([]int, 4)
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
	add(randomList(random, 11, 1, 100), 3, 3, 2, 2)
	add(randomList(random, 11, 1, 30), 2, 2, 3, 3)
	return cases
}
