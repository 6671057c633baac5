// Package p1181 is the problem "Sorting words".
package p1181

import (
	"embed"
	"math/rand/v2"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1181, English: "Sorting words", Files: files,
		Spec: problem.Spec{
			Name: "sort-words", Title: "단어 정렬", Difficulty: 1,
			Input:    []problem.Shape{problem.Int("N", 1, mostWords), problem.Rows("N", problem.Word("words", 1, longest, problem.Lowercase))},
			Solution: algo.WordsByLength,
			Cases:    wordCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

const mostWords, longest = 20_000, 50

func wordCases(random *rand.Rand) (cases []string) {
	add := func(n int, prefix string, length int, letters string) {
		text := []byte(setter.Line(n))
		for range n {
			text = append(text, prefix...)
			for range setter.Between(random, 1, length) {
				text = append(text, letters[random.IntN(len(letters))])
			}
			text = append(text, '\n')
		}
		cases = append(cases, string(text))
	}
	for _, n := range setter.ShortLengths() {
		add(n, "", min(n, 3), "abz")
	}
	add(30, "", 12, "ab")
	add(mostWords, "", longest, problem.Lowercase)
	add(mostWords, strings.Repeat("z", longest-3), 3, problem.Lowercase)
	return cases
}
