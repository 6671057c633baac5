package p1764

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"left in the order of the input": setter.WrongWithin(2, func(unheard, unseen []string) []string {
			return slices.DeleteFunc(unseen, func(name string) bool { return !slices.Contains(unheard, name) })
		}),
		"part of a name taken for it": setter.WrongWithin(1, func(unheard, unseen []string) []string {
			all := strings.Join(unheard, "\n")
			return slices.DeleteFunc(slices.Sorted(slices.Values(unseen)), func(name string) bool { return !strings.Contains(all, name) })
		}),
		"short names first": setter.WrongWithin(2, func(unheard, unseen []string) []string {
			common := algo.CommonNames(unheard, unseen)
			slices.SortStableFunc(common, func(a, b string) int { return len(a) - len(b) })
			return common
		}),
	}
}
