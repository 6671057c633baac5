// Package p1620 is the problem "Names and their numbers".
package p1620

import (
	"embed"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/problems/internal/setter"
)

//go:embed statement*.md hints.md samples/*.in
var files embed.FS

const most, letters = 100_000, problem.Lowercase + problem.Uppercase

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 1620, English: "Names and their numbers", Files: files,
		Spec: problem.Spec{
			Name: "names-and-numbers", Title: "나는야 포켓몬 마스터 이다솜", Difficulty: 1, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, most), problem.Int("M", 1, most)),
				problem.Distinct(problem.Rows("N", problem.Word("names", 2, 20, letters))),
				problem.Rows("M", problem.Word("queries", 1, 20, letters+problem.Numerals)),
			},
			Solution: algo.LookUpNames, Valid: asksWhatIsListed,
			Cases: books, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
		Tuning: setter.Tuning{Signature: "func(names, queries []string) (answers []string)", Answer: writeAnswers, EndsOnAnything: true},
	}
}

// writeAnswers needs no map of its own, since equal words are equal cells.
func writeAnswers(w *format.Writer, q format.Question) error {
	names := q.Tables[0].Cells
	numbers := make([]int, 1+slices.Max(names))
	for i, cell := range names {
		numbers[cell] = i + 1
	}
	for _, cell := range q.Tables[1].Cells {
		if query := q.Word(cell); query[0] > '9' {
			w.Ints(numbers[cell])
		} else {
			number, _ := strconv.Atoi(query) // Valid refuses any other
			w.Line(q.Word(names[number-1]))
		}
	}
	return nil
}

func asksWhatIsListed(names, queries []string) error {
	isListed := make(map[string]struct{}, len(names))
	for _, name := range names {
		capitals := 0
		for _, letter := range []byte(name) {
			if letter < 'a' {
				capitals++
			}
		}
		if capitals != 1 || min(name[0], name[len(name)-1]) >= 'a' {
			return message.New("%q must have one capital, first or last", "%q: 첫 글자와 마지막 글자 중 하나만 대문자여야 합니다", name)
		}
		isListed[name] = struct{}{}
	}
	for _, query := range queries {
		isKnown := false
		if query[0] > '9' {
			_, isKnown = isListed[query]
		} else if number, err := strconv.Atoi(query); err == nil {
			isKnown = query[0] != '0' && number <= len(names)
		}
		if !isKnown {
			return message.New("%q is neither a listed name nor a number from 1 to N", "%q: 도감에 있는 이름도, 1 이상 N 이하의 번호도 아닙니다", query)
		}
	}
	return nil
}

func books(random *rand.Rand) []string {
	cases := []string{"1 1\nAb\n1\n", "1 1\nAb\nAb\n", "2 2\nAb\naB\naB\nAb\n"}
	cases = append(cases, "2 1\nCloses\nSys\nSys\n") // these share a bucket in solutions/1620/chained
	// The names, the queries, the kinds of letter, and the shortest and longest names.
	for _, plan := range [][5]int{{2, 4, 2, 2, 2}, {3, 6, 2, 2, 3}, {6, 9, 2, 2, 3}, {12, 30, 3, 2, 3}, {300, 500, 26, 2, 20}, {1, 1000, 26, 20, 20}, {1000, 1, 26, 2, 20}, {most, most, 26, 4, 20}} {
		names := setter.Different(plan[0], func() string {
			name := setter.Spelling(random, letters[:plan[2]], plan[3], plan[4])
			capital := random.IntN(2) * (len(name) - 1)
			return name[:capital] + strings.ToUpper(name[capital:capital+1]) + name[capital+1:]
		})
		queries := make([]string, plan[1])
		for i := range queries {
			at := random.IntN(len(names))
			if i < 2 {
				at = len(names) - 1
			}
			if queries[i] = names[at]; i%3 == 0 {
				queries[i] = strconv.Itoa(at + 1)
			}
		}
		cases = append(cases, setter.Line(plan[:2]...)+setter.OnePerLine(names)+setter.OnePerLine(queries))
	}
	return cases
}
