package algo

import (
	"errors"
	"slices"
	"strings"
)

// ReverseWords reverses each word of a text where it stands. Spaces, and tags from <
// to >, part the words and stay as they are. The complexity is O(letters).
func ReverseWords(text string) (string, error) {
	letters := []rune(text)
	for rest := letters; len(rest) > 0; {
		end := slices.IndexFunc(rest, func(letter rune) bool { return strings.ContainsRune(" <", letter) })
		if end < 0 {
			slices.Reverse(rest)
			break
		}
		slices.Reverse(rest[:end])
		if rest = rest[end:]; rest[0] == ' ' {
			rest = rest[1:]
		} else if closing := slices.Index(rest, '>'); closing >= 0 {
			rest = rest[closing+1:]
		} else {
			return "", errors.New("algo: a tag is not closed")
		}
	}
	return string(letters), nil
}
