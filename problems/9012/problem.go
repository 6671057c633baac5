// Package p9012 is the problem "Matching brackets".
package p9012

import (
	"embed"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 9012, English: "Matching brackets", Files: files,
		Spec: problem.Spec{
			Name: "brackets", Title: "괄호", Difficulty: 1, TimeLimit: time.Second,
			Input:    []problem.Shape{problem.Tests(problem.Int("T", 1, mostTexts), problem.Word("text", 2, longest, "()"))},
			Solution: algo.BracketsMatch,
			Print: func(w *format.Writer, matches bool) {
				if matches {
					w.Line("YES")
				} else {
					w.Line("NO")
				}
			},
			Cases: bracketCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

const mostTexts, longest = 1000, 50

// bracketCases hold right texts and near misses, which random brackets seldom are.
func bracketCases(random *rand.Rand) (cases []string) {
	add := func(texts ...string) { cases = append(cases, setter.Line(len(texts))+strings.Join(texts, "\n")+"\n") }
	for _, text := range []string{"()", ")(", "((", "))", "())", "(()", ")()", "()()", "(())", "())(", "))((", "())(()", "(()())"} {
		add(text)
	}
	add("((", "))", "()")
	add("(()", "()", "())", "()")
	add(strings.Repeat("(", longest/2)+strings.Repeat(")", longest/2), strings.Repeat("()", longest/2), strings.Repeat("(", longest), strings.Repeat(")", longest))
	for _, count := range []int{3, 10, 30, mostTexts} {
		var texts []string
		for range count {
			var text []byte
			for range setter.Between(random, min(count/10+1, 20), longest/2) {
				text = slices.Insert(text, random.IntN(len(text)+1), '(', ')')
			}
			switch at := random.IntN(len(text)); random.IntN(3) {
			case 0:
				text = slices.Concat(text[at:], text[:at])
			case 1:
				text[at] = "()"[random.IntN(2)]
			}
			texts = append(texts, string(text))
		}
		add(texts...)
	}
	return cases
}
