// Package p1920 is the problem "Finding numbers".
package p1920

import (
	"embed"
	"io"
	"math"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

// Definition describes the problem.
func Definition() setter.Definition {
	count := func(name string) problem.Number { return problem.Int(name, 1, 100_000).Reads(1, 1_000_000) }
	value := func(name string) problem.Number { return problem.Int(name, math.MinInt32, math.MaxInt32) }
	return setter.Definition{
		Number: 1920, English: "Finding numbers", Files: files,
		Spec: problem.Spec{
			Name: "find-numbers", Title: "수 찾기", Difficulty: 1, TimeLimit: time.Second / 2,
			Input:    []problem.Shape{count("N"), problem.List("N", value("a")), count("M"), problem.List("M", value("queries"))},
			Solution: algo.Members,
			Print: func(w io.Writer, found []bool) {
				lines := make([]byte, 0, 2*len(found))
				for _, is := range found {
					digit := byte('0')
					if is {
						digit = '1'
					}
					lines = append(lines, digit, '\n')
				}
				_, _ = w.Write(lines) // the judge's writer keeps its error
			},
			Cases: memberCases, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		// A compiled scan makes its ten billion comparisons in a second and a half.
		Tuning: setter.Tuning{Times: setter.Times{setter.Java: time.Second, setter.Go: time.Second, setter.JavaScript: time.Second}},
	}
}
