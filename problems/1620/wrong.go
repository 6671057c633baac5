package p1620

import (
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"numbered from 0": setter.WrongWithin(1, answering(slices.Index[[]string])),
		"case ignored": setter.WrongWithin(2, answering(func(names []string, query string) int {
			return 1 + slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, query) })
		})),
		"the hash taken for the key": setter.WrongWithin(4, answering(func(names []string, query string) int {
			return 1 + slices.IndexFunc(names, func(name string) bool { return bucketOf(name) == bucketOf(query) })
		})),
	}
}

func answering(numberOf func(names []string, query string) int) func(names, queries []string) []string {
	return func(names, queries []string) (answers []string) {
		for _, query := range queries {
			if number, err := strconv.Atoi(query); err == nil {
				answers = append(answers, names[number-1])
			} else {
				answers = append(answers, strconv.Itoa(numberOf(names, query)))
			}
		}
		return answers
	}
}

// bucketOf is that of solutions/1620/chained.
func bucketOf(name string) (hash int) {
	for _, letter := range name {
		hash = (hash*31 + int(letter)) % 200_003
	}
	return hash
}
