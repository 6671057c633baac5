// Package p5430 is the problem "Reverse and drop".
package p5430

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"strconv"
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
		Number: 5430, English: "Reverse and drop", Files: files,
		Spec: problem.Spec{
			Name: "reverse-and-drop", Title: "AC", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{problem.Total(problem.Tests(problem.Int("T", 1, 100),
				problem.Word("p", 1, longest, "RD"),
				problem.Int("n", 0, longest),
				problem.Array("n", problem.Int("values", 1, 100)),
			), "p + n", 700_000)},
			Solution: algo.ReverseAndDrop,
			Print: func(w *format.Writer, left []int, ok bool) {
				if ok {
					w.Line(bracketed(left))
				} else {
					w.Line("error")
				}
			},
			Cases: edgesAndReversals,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{
			Signature: "func(p string, values []int) (left []int, ok bool)",
			Times:     setter.Times{setter.Python: 2 * time.Second, setter.JavaScript: 2 * time.Second, setter.Java: 2 * time.Second, setter.Go: time.Second},
		},
	}
}

const longest = 100_000

func bracketed(values []int) string {
	text := []byte{'['}
	for i, value := range values {
		if i > 0 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(value), 10)
	}
	return string(text) + "]"
}

func edgesAndReversals(random *rand.Rand) []string {
	test := func(commands string, n int) string {
		return fmt.Sprintf("%s\n%d\n%s\n", commands, n, bracketed(setter.Draw(random, n, 1, 100)))
	}
	// Few values go, so that nearly every R has a long array to reverse.
	reversals := strings.Repeat("RRRRRRRRRD", longest/10)
	return []string{
		"6\n" + test("R", 0) + test("D", 0) + test("D", 1) + test("DR", 1) + test("RDD", 2) + test("DRDD", 2),
		"3\n" + test(strings.Repeat("D", longest), longest) + test(strings.Repeat("D", longest), longest-1) + test(strings.Repeat("RD", longest/2), longest),
		"4\n" + test(reversals, longest) + test(reversals, longest) + test(reversals, longest) + test(reversals[:longest/2], longest/2),
	}
}
