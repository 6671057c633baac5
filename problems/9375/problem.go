// Package p9375 is the problem "Counting outfits".
package p9375

import (
	"embed"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 9375, English: "Counting outfits", Files: files,
		Spec: problem.Spec{
			Name: "outfits", Title: "패션왕 신해빈", Difficulty: 2, TimeLimit: time.Second,
			Input: []problem.Shape{problem.Tests(problem.Int("T", 1, 100),
				problem.Int("n", 0, 30),
				problem.Distinct(problem.Rows("n", problem.Word("name", 1, 20, problem.Lowercase), problem.Word("kind", 1, 20, problem.Lowercase)), "name"),
			)},
			Solution: algo.CountOutfits, Cases: manyKinds,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(items [][2]string) int"},
	}
}

// manyKinds has the largest answer, with every item of a kind of its own.
func manyKinds(random *rand.Rand) []string {
	test := "30\n"
	for _, word := range setter.Different(30, func() string { return setter.Spelling(random, problem.Lowercase, 1, 20) }) {
		test += word + " " + word + "\n"
	}
	return []string{"100\n" + strings.Repeat(test, 100)}
}
