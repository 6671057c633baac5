package p17413

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/problems/internal/setter"
)

func wrongSolutions() map[string]any {
	return map[string]any{
		"the last word lost": setter.WrongAt("a\n", losesTheLastWord),
		"a space ends a tag": endsTagsAtSpaces,
		"spaces squeezed": func(text string) (string, error) {
			return algo.ReverseWords(strings.Join(strings.Fields(text), " "))
		},
	}
}

func losesTheLastWord(text string) (string, error) {
	return algo.ReverseWords(strings.TrimRight(text, wordLetters))
}

func endsTagsAtSpaces(text string) string {
	var out, word []rune
	isInTag := false
	for _, letter := range text + " " {
		switch {
		case letter == '<' || letter == ' ':
			slices.Reverse(word)
			out, word, isInTag = append(append(out, word...), letter), nil, letter == '<'
		case isInTag:
			out, isInTag = append(out, letter), letter != '>'
		default:
			word = append(word, letter)
		}
	}
	return string(out[:len(out)-1])
}
