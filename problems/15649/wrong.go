package p15649

import "slices"

func wrongSolutions() map[string]any {
	return map[string]any{
		"a mark not undone": keepsMarks,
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
