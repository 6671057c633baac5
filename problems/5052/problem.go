// Package p5052 is the problem "A phone book without prefixes".
package p5052

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

const mostTests, most = 50, 10_000

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 5052, English: "A phone book without prefixes", Files: files,
		Spec: problem.Spec{
			Name: "phone-book", Title: "전화번호 목록", Difficulty: 4, TimeLimit: time.Second,
			Input: []problem.Shape{problem.Tests(problem.Int("t", 1, mostTests),
				problem.Int("n", 1, most),
				problem.Distinct(problem.Rows("n", problem.Word("numbers", 1, 10, problem.Numerals))),
			)},
			Solution: algo.IsPrefixFree,
			Print: func(w *format.Writer, isFree bool) {
				if isFree {
					w.Line("YES")
				} else {
					w.Line("NO")
				}
			},
			Cases: books, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(numbers []string) (isPrefixFree bool)"},
	}
}

func books(random *rand.Rand) (cases []string) {
	test := func(numbers ...string) string { return setter.Line(len(numbers)) + setter.OnePerLine(numbers) }
	add := func(tests ...string) { cases = append(cases, setter.Line(len(tests))+strings.Join(tests, "")) }
	add(test("0"))
	add(test("1", "12"))
	add(test("12", "1"))
	add(test("2", "12"))
	add(test("1", "2", "12"))
	add(test("01", "1"), test("0", "01"), test("01", "12"), test("0", "00"))
	add(test("1", "12", "3", "4"), test("12", "3"), test("9999999999", "999999999"), test("9999999999", "9999999998"))
	for _, count := range []int{3, 10, mostTests} {
		tests := make([]string, count)
		for i := range tests {
			tests[i] = test(setter.Different(setter.Between(random, 2, 8), func() string { return setter.Spelling(random, "019", 2, 5) })...)
		}
		add(tests...)
	}
	// Numbers of one length are no prefixes. A few tests have a shortened one, last or first.
	tests := make([]string, mostTests)
	numbers := setter.Different(most, func() string { return fmt.Sprintf("%010d", random.Int64N(1e10)) })
	for i := range tests {
		random.Shuffle(most, func(a, b int) { numbers[a], numbers[b] = numbers[b], numbers[a] })
		switch prefix := numbers[most/2][:9] + "\n"; i % 10 {
		case 3:
			tests[i] = setter.Line(most) + setter.OnePerLine(numbers[1:]) + prefix
		case 7:
			tests[i] = setter.Line(most) + prefix + setter.OnePerLine(numbers[1:])
		default:
			tests[i] = test(numbers...)
		}
	}
	add(tests...)
	return cases
}
