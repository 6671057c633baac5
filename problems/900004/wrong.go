package p900004

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/algo"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"hyphens removed first": rewriting(func(label string) string { return strings.ReplaceAll(label, "-", "") }),
		"numbers of 64 bits":    rewriting(wrapNumbers),
		"plain text order":      comparesAsText,
	}
}

func rewriting(rewrite func(string) string) func([]string, [][2]string) ([]int, error) {
	return func(labels []string, requests [][2]string) ([]int, error) {
		for i, label := range labels {
			labels[i] = rewrite(label)
		}
		for i, ends := range requests {
			requests[i] = [2]string{rewrite(ends[0]), rewrite(ends[1])}
		}
		return algo.LabelsBetween(labels, requests)
	}
}

func wrapNumbers(label string) (wrapped string) {
	for label != "" {
		rest := strings.TrimLeft(label, "0123456789")
		if rest == label {
			wrapped, label = wrapped+label[:1], label[1:]
			continue
		}
		var value uint64
		for _, digit := range label[:len(label)-len(rest)] {
			value = 10*value + uint64(digit-'0')
		}
		wrapped, label = wrapped+fmt.Sprint(value), rest
	}
	return wrapped
}

func comparesAsText(labels []string, requests [][2]string) []int {
	counts := make([]int, len(requests))
	for i, ends := range requests {
		for _, label := range labels {
			if min(ends[0], ends[1]) <= label && label <= max(ends[0], ends[1]) {
				counts[i]++
			}
		}
	}
	return counts
}
