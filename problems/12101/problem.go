// Package p12101 is the problem "The kth sum of 1, 2, 3".
package p12101

import (
	"embed"
	"strconv"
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
		Number: 12101, English: "The kth sum of 1, 2, 3", Files: files,
		Spec: problem.Spec{
			Name: "sums-kth", Title: "1, 2, 3 더하기 2", Difficulty: 3, TimeLimit: time.Second, MemoryLimit: 512,
			Input:    []problem.Shape{problem.Line(problem.Int("n", 1, 10).Reads(1, 60), problem.Int("k", 1, 1<<31-1).Reads(1, setter.MaxSum))},
			Solution: kthSum, Cases: kthSumCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(n, k int) string"},
		Right:  map[string]any{"listing them all": kthOfAll},
	}
}

func kthSum(n, k int) (string, error) {
	terms, err := algo.SumsKth(n, k)
	if terms == nil {
		return "-1", err
	}
	words := make([]string, len(terms))
	for i, term := range terms {
		words[i] = strconv.Itoa(term)
	}
	return strings.Join(words, "+"), nil
}
