package p1697

import "github.com/algonote/algonote/algo"

func wrongSolutions() map[string]any {
	return map[string]any{
		"N = K": looksOnlyAfterAStep,
	}
}

func looksOnlyAfterAStep(n, k int) (int, error) {
	if n == k {
		return 2, nil // there and back
	}
	return algo.HideAndSeek(n, k)
}
