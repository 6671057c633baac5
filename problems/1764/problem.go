// Package p1764 is the problem "Names on both lists".
package p1764

import (
	"embed"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

const most = 500_000

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1764, English: "Names on both lists", Files: files,
		Spec: problem.Spec{
			Name: "common-names", Title: "듣보잡", Difficulty: 1,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, most), problem.Int("M", 1, most)),
				problem.Distinct(problem.Rows("N", problem.Word("unheard", 1, 20, problem.Lowercase))),
				problem.Distinct(problem.Rows("M", problem.Word("unseen", 1, 20, problem.Lowercase))),
			},
			Solution: algo.CommonNames,
			Print:    writeNames,
			Cases:    lists, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(unheard, unseen []string) (common []string)", Answer: writeCommon},
	}
}

func writeNames(w *format.Writer, names []string) {
	w.Ints(len(names))
	for _, name := range names {
		w.Line(name)
	}
}

// writeCommon needs no set of its own, since equal words are equal cells.
func writeCommon(w *format.Writer, q format.Question) error {
	first, second := q.Tables[0].Cells, q.Tables[1].Cells
	isListed := make([]bool, 1+max(slices.Max(first), slices.Max(second)))
	for _, cell := range first {
		isListed[cell] = true
	}
	var common []string
	for _, cell := range second {
		if isListed[cell] {
			common = append(common, q.Word(cell))
		}
	}
	slices.Sort(common)
	writeNames(w, common)
	return nil
}

func lists(random *rand.Rand) []string {
	cases := []string{"1 1\na\na\n", "1 1\na\nb\n", "1 1\nab\na\n", "2 2\nb\na\nb\na\n", "3 3\nb\nab\na\nab\nb\na\n"}
	// The two lists are the start and the end of names.
	add := func(n, m int, names []string) {
		second := slices.Clone(names[len(names)-m:])
		random.Shuffle(m, func(i, j int) { second[i], second[j] = second[j], second[i] })
		cases = append(cases, setter.Line(n, m)+setter.OnePerLine(names[:n])+setter.OnePerLine(second))
	}
	// The lengths of the lists, the names on both, the kinds of letter and the longest name.
	for _, plan := range [][5]int{{3, 4, 2, 2, 3}, {6, 4, 4, 2, 3}, {8, 8, 0, 3, 3}, {30, 40, 20, 3, 5}, {1, 1000, 1, 26, 20}, {1000, 1, 1, 26, 20}, {3000, 3000, 3000, 26, 20}} {
		add(plan[0], plan[1], setter.Different(plan[0]+plan[1]-plan[2], func() string {
			return setter.Spelling(random, problem.Lowercase[:plan[3]], 1, plan[4])
		}))
	}
	add(most, most, fiveLetterNames(2*most-50_000))
	return cases
}

// fiveLetterNames differ with no need of a set, as the stride shares no factor with 26.
func fiveLetterNames(count int) []string {
	const stride = 7_368_787
	names := make([]string, count)
	for i := range names {
		var name [5]byte
		for place, code := 0, i*stride; place < len(name); place, code = place+1, code/26 {
			name[place] = problem.Lowercase[code%26]
		}
		names[i] = string(name[:])
	}
	return names
}
