package p2447

import (
	"strings"

	"github.com/algonote/algonote/algo"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"one space for a blank of any width": func(n int) ([]string, error) {
			rows, err := algo.Stars(n)
			for r, row := range rows {
				rows[r] = strings.Join(strings.Fields(row), " ")
			}
			return rows, err
		},
	}
}
