package p5430

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"an empty result called an error": setter.WrongAt("1\nD\n1\n[1]\n", failsWhenEmpty),
		"no reversal at the end":          setter.WrongWithin(1, forgetsTheLastReversal),
		"every D at the first front":      setter.WrongWithin(1, dropsBeforeReversing),
	}
}

func failsWhenEmpty(commands string, values []int) ([]int, bool, error) {
	left, _, err := algo.ReverseAndDrop(commands, values)
	return left, len(left) > 0, err
}

func forgetsTheLastReversal(commands string, values []int) ([]int, bool, error) {
	left, ok, err := algo.ReverseAndDrop(commands, values)
	if strings.Count(commands, "R")%2 == 1 {
		slices.Reverse(left)
	}
	return left, ok, err
}

func dropsBeforeReversing(commands string, values []int) ([]int, bool, error) {
	return algo.ReverseAndDrop(strings.ReplaceAll(commands, "R", "")+strings.ReplaceAll(commands, "D", ""), values)
}
