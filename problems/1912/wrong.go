package p1912

import "slices"

func wrongSolutions() map[string]any {
	return map[string]any{
		"the empty run allowed":            func(a []int) int { return max(0, slices.Max(endingAt(a))) },
		"the last cell taken for the best": func(a []int) int { return endingAt(a)[len(a)-1] },
		"every run ended by a negative":    stopsAtNegatives,
	}
}

func endingAt(a []int) []int {
	for i := 1; i < len(a); i++ {
		a[i] += max(a[i-1], 0)
	}
	return a
}

func stopsAtNegatives(a []int) int {
	for i := 1; i < len(a); i++ {
		if a[i] >= 0 {
			a[i] += max(a[i-1], 0)
		}
	}
	return slices.Max(a)
}
