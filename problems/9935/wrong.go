package p9935

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"one pass":                     setter.WrongAt("aabb\nab\n", func(text, bomb string) string { return strings.ReplaceAll(text, bomb, "") }),
		"its letters deleted anywhere": deletesLetters,
	}
}

func deletesLetters(text, bomb string) string {
	return string(slices.DeleteFunc([]rune(text), func(letter rune) bool { return strings.ContainsRune(bomb, letter) }))
}
