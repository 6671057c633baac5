package p20291

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"in the order first seen": setter.WrongWithin(2, keepsFirstOrder),
		"equal names counted once": setter.WrongWithin(2, func(names []string) ([]string, []int, error) {
			return algo.CountExtensions(slices.Compact(slices.Sorted(slices.Values(names))))
		}),
		"the last three letters": setter.WrongWithin(1, func(names []string) ([]string, []int, error) {
			for i, name := range names {
				names[i] = "." + name[len(name)-3:]
			}
			return algo.CountExtensions(names)
		}),
	}
}

func keepsFirstOrder(names []string) (extensions []string, counts []int) {
	for _, name := range names {
		_, extension, _ := strings.Cut(name, ".")
		if !slices.Contains(extensions, extension) {
			extensions, counts = append(extensions, extension), append(counts, 0)
		}
		counts[slices.Index(extensions, extension)]++
	}
	return extensions, counts
}
