package p1697

import "github.com/algonote/algonote/algo"

func wrongSolutions() map[string]any {
	return map[string]any{
		"no step back after a doubling": neverStepsBack,
		"N = K":                         looksOnlyAfterAStep,
	}
}

func looksOnlyAfterAStep(n, k int) (int, error) {
	if n == k {
		return 2, nil // there and back
	}
	return algo.HideAndSeek(n, k)
}

// neverStepsBack fills a table from left to right, as if the walk never turned.
func neverStepsBack(n, k int) int {
	steps := make([]int, k+1)
	for x := range steps {
		if x <= n {
			steps[x] = n - x
		} else if steps[x] = steps[x-1] + 1; x%2 == 0 {
			steps[x] = min(steps[x], steps[x/2]+1)
		}
	}
	return steps[k]
}
