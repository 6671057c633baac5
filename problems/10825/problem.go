// Package p10825 is the problem "Sorting by three scores".
package p10825

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	score := func(name string) problem.Number { return problem.Int(name, 1, 100) }
	return setter.Definition{
		Number: 10825, English: "Sorting by three scores", Files: files,
		Spec: problem.Spec{
			Name: "three-scores", Title: "국영수", Difficulty: 1, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Int("N", 1, mostPupils),
				problem.Rows("N", problem.Word("name", 1, longestName, letters), score("kor"), score("eng"), score("math")),
			},
			Solution: algo.NamesByScores,
			Cases:    cardCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Compact: true},
	}
}

const (
	mostPupils, longestName = 100_000, 10
	letters                 = problem.Uppercase + problem.Lowercase
)

// cardCases draw from few scores, so that every key gets its turn to decide.
func cardCases(random *rand.Rand) (cases []string) {
	add := func(n, nameLength int, alphabet string, scores ...int) {
		text := []byte(setter.Line(n))
		score := func() int { return scores[random.IntN(len(scores))] }
		for range n {
			for range setter.Between(random, 1, nameLength) {
				text = append(text, alphabet[random.IntN(len(alphabet))])
			}
			text = fmt.Appendln(append(text, ' '), score(), score(), score())
		}
		cases = append(cases, string(text))
	}
	for i, n := range setter.ShortLengths() {
		add(n, 2, "ABab", [][]int{{1, 2}, {50}, {9, 10, 100}}[i%3]...)
	}
	add(mostPupils, longestName, letters, setter.UpTo(100)...)
	add(mostPupils, longestName, letters, 99, 100)
	return cases
}
