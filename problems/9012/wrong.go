package p9012

import (
	"strings"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"only the counts compared": setter.WrongAt("1\n)(\n", func(text string) bool { return 2*strings.Count(text, "(") == len(text) }),
		"leftovers ignored": setter.WrongAt("1\n((\n", func(text string) bool {
			_, stray := unmatched(text)
			return stray == 0
		}),
		"a stray closer skipped": setter.WrongWithin(1, func(text string) bool {
			open, _ := unmatched(text)
			return open == 0
		}),
	}
}

func unmatched(text string) (open, stray int) {
	for _, bracket := range text {
		switch {
		case bracket == '(':
			open++
		case open > 0:
			open--
		default:
			stray++
		}
	}
	return open, stray
}
