// Package p9251 is the problem "The longest common subsequence".
package p9251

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
	word := func(name string) problem.Shape {
		return problem.Word(name, 1, 1000, problem.Uppercase).Reads(1, 10_000)
	}
	return setter.Definition{
		Number: 9251, English: "The longest common subsequence", Files: files,
		Spec: problem.Spec{
			Name: "lcs", Title: "LCS", Difficulty: 3,
			Input:    []problem.Shape{word("a"), word("b")},
			Solution: algo.LongestCommon,
			Cases: func(*rand.Rand) []string {
				return []string{
					"ABC\nAC\n", "AA\nA\n", "A\nAA\n", "ABC\nBCA\n", "BCA\nABC\n", "AB\nCD\n",
					strings.Repeat("AB", 500) + "\n" + strings.Repeat("BA", 500) + "\n",
					strings.Repeat("A", 1000) + "\n" + strings.Repeat("Z", 1000) + "\n",
				}
			},
			Wrong: wrongSolutions(),
		},
	}
}
