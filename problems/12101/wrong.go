package p12101

import "github.com/algonote/algonote/problems/internal/setter"

func wrongSolutions() map[string]any {
	return map[string]any{
		"k counted from 0": setter.WrongAt("1 1\n", func(n, k int) string { return kthOfAll(n, k+1) }),
		"no -1":            setter.WrongAt("1 2\n", func(n, k int) string { return kthOfAll(n, min(k, setter.OrderedSumsRecursively(n))) }),
	}
}
