package p11053

import "slices"

func wrongSolutions() map[string]any {
	return map[string]any{
		"equal values taken as increasing": func(a []int) int { return slices.Max(endingAt(a, 0)) },
		"the last cell taken for the best": func(a []int) int { return endingAt(a, 1)[len(a)-1] },
		"every larger value taken at once": takeGreedily,
	}
}

// endingAt is the lesson's table, for subsequences that rise by at least rise.
func endingAt(a []int, rise int) []int {
	lengths := make([]int, len(a))
	for i := range a {
		lengths[i] = 1
		for j := range i {
			if a[j]+rise <= a[i] {
				lengths[i] = max(lengths[i], lengths[j]+1)
			}
		}
	}
	return lengths
}

func takeGreedily(a []int) (length int) {
	last := 0
	for _, value := range a {
		if value > last {
			last, length = value, length+1
		}
	}
	return length
}
