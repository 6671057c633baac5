package p1181

import (
	"slices"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"repeats kept":          setter.WrongWithin(2, keepsRepeats),
		"dictionary order only": setter.WrongWithin(2, func(words []string) []string { return slices.Compact(slices.Sorted(slices.Values(words))) }),
		"length only":           setter.WrongWithin(2, sortsByLengthOnly),
	}
}

func byLength(a, b string) int { return len(a) - len(b) }

func keepsRepeats(words []string) []string {
	slices.Sort(words)
	slices.SortStableFunc(words, byLength)
	return words
}

func sortsByLengthOnly(words []string) []string {
	seen := map[string]bool{}
	words = slices.DeleteFunc(words, func(word string) bool {
		isRepeat := seen[word]
		seen[word] = true
		return isRepeat
	})
	slices.SortStableFunc(words, byLength)
	return words
}
