// Package p900004 is the problem "Labels in the archive", one of the book's own.
package p900004

import (
	"embed"
	"math/rand/v2"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

const most, longest = 30_000, 24

// Definition describes the problem.
func Definition() setter.Definition {
	label := func(name string) problem.Value {
		return problem.Word(name, 1, longest, problem.Lowercase+problem.Numerals+"-")
	}
	return setter.Definition{
		Number: 900004, English: "Labels in the archive", Files: files,
		Spec: problem.Spec{
			Name: "archive-labels", Title: "기록 보관소의 이름표", Difficulty: 3, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, most), problem.Int("Q", 1, most)),
				problem.Rows("N", label("labels")),
				problem.Rows("Q", label("a"), label("b")),
			},
			Solution: algo.LabelsBetween,
			Print:    func(w *format.Writer, counts []int) { w.Table(counts, 1) },
			Cases:    archives, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

func archives(random *rand.Rand) []string {
	cases := []string{
		"1 1\na\na a\n", "1 1\n-\n0 a\n", "2 2\n--\n0\n- -\n00 0\n", "1 1\n1-2\n12 12\n", "1 1\n9\n10 2\n",
		"1 1\n18446744073709551617\n0 2\n", "1 1\n100000000000000000000001\n100000000000000000000000 100000000000000000000000\n",
	}
	add := func(boxes, requests int, label func() string) {
		lines := make([]string, boxes, boxes+requests)
		for i := range lines {
			lines[i] = label()
		}
		end := func() string {
			if random.IntN(2) == 0 {
				return lines[random.IntN(boxes)]
			}
			return label()
		}
		for range requests {
			lines = append(lines, end()+" "+end())
		}
		cases = append(cases, setter.Line(boxes, requests)+setter.OnePerLine(lines))
	}
	spelled := func(letters string, shortest, longest int) func() string {
		return func() string { return setter.Spelling(random, letters, shortest, longest) }
	}
	for i := range 18 {
		add(2+2*i, 2+i, spelled([]string{"ab-019", "0012-", "abz-"}[i%3], 1, 2+i/4))
	}
	add(200, 200, spelled("0019", 17, longest))
	add(500, 500, spelled("az09-", longest, longest))
	add(500, 500, spelled(problem.Lowercase+problem.Numerals+"-", 1, longest))
	add(most, most, func() string { return spelled("ab", 1, 2)() + spelled(problem.Numerals, 1, 6)() })
	return cases
}
