package setter

import (
	"math/rand/v2"
	"strings"
)

// Spelling returns a random word of some ASCII letters.
func Spelling(random *rand.Rand, letters string, shortest, longest int) string {
	word := make([]byte, Between(random, shortest, longest))
	for i := range word {
		word[i] = letters[random.IntN(len(letters))]
	}
	return string(word)
}

// Different calls draw until it has count different words.
func Different(count int, draw func() string) (words []string) {
	for seen := make(map[string]bool, count); len(words) < count; {
		if word := draw(); !seen[word] {
			words, seen[word] = append(words, word), true
		}
	}
	return words
}

// OnePerLine returns a line for each of one or more texts.
func OnePerLine(texts []string) string { return strings.Join(texts, "\n") + "\n" }
