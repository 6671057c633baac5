package p2447

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"only the smallest blanks": func(n int) []string {
			full, holed := strings.Repeat("***", n/3), strings.Repeat("* *", n/3)
			return slices.Repeat([]string{full, holed, full}, n/3)
		},
		"one space for a blank of any width": func(n int) ([]string, error) {
			rows, err := algo.Stars(n)
			for r, row := range rows {
				rows[r] = strings.Join(strings.Fields(row), " ")
			}
			return rows, err
		},
	}
}
