package p15649

import (
	"slices"

	"github.com/algonote/algonote/algo"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"only rising sequences": onlyRising,
		"a mark not undone":     keepsMarks,
	}
}

func keepsMarks(n, m int) (sequences [][]int) {
	used := make([]bool, n+1)
	var pick func(picked []int)
	pick = func(picked []int) {
		if len(picked) == m {
			sequences = append(sequences, slices.Clone(picked))
			return
		}
		for number := 1; number <= n; number++ {
			if !used[number] {
				used[number] = true
				pick(append(picked, number))
			}
		}
	}
	pick(nil)
	return sequences
}

func onlyRising(n, m int) ([][]int, error) {
	sequences, err := algo.Permutations(n, m)
	return slices.DeleteFunc(sequences, func(sequence []int) bool { return !slices.IsSorted(sequence) }), err
}
