// Package p900003 is the problem "The bookshop's wish lists", one of the book's own.
package p900003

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

const titleLetters = problem.Lowercase + problem.Uppercase + problem.Numerals + "-"

// Definition describes the problem.
func Definition() setter.Definition {
	return setter.Definition{
		Number: 900003, English: "The bookshop's wish lists", Files: files,
		Spec: problem.Spec{
			Name: "wish-lists", Title: "골목 책방의 희망 도서", Difficulty: 2, TimeLimit: time.Second,
			Input: []problem.Shape{
				problem.Line(problem.Int("N", 1, 2000), problem.Int("K", 1, 5)),
				problem.Rows("N", problem.Word("member", 1, 10, problem.Lowercase), problem.Word("title", 1, 20, titleLetters)),
			},
			Solution: algo.WishRanking,
			Cases:    notes, OnlyCases: true,
			Wrong: wrongSolutions(),
		},
	}
}

func notes(random *rand.Rand) []string {
	cases := []string{
		"1 1\na a\n", "1 1\na -\n", "1 1\na NONE\n", "2 2\na b\na a\n", "2 2\na t2\na t02\n",
		"3 1\na B\na ---\nb -b-\n", "4 2\na x\na y\na x\na z\n", "4 1\na x\nb y\na -\nc X\n",
	}
	add := func(count, few, members, books, longest int) {
		ids := setter.Different(members, func() string { return setter.Spelling(random, problem.Lowercase, 1, (longest+1)/2) })
		titles := setter.Different(books, func() string { return setter.Spelling(random, titleLetters, 1, longest) })
		lines := make([]string, count)
		for i := range lines {
			title := respelled(random, titles[random.IntN(books)])
			if random.IntN(12) == 0 {
				title = setter.Spelling(random, "-", 1, longest)
			}
			lines[i] = ids[random.IntN(members)] + " " + title
		}
		cases = append(cases, setter.Line(count, few)+setter.OnePerLine(lines))
	}
	for i := range 20 {
		add(4+2*i, 1+i%5, 1+i/3, 3+i/3, 3)
	}
	add(2000, 5, 1, 8, 20)
	add(2000, 1, 1500, 2, 20)
	add(2000, 3, 150, 60, 20)
	add(2000, 5, 2000, 2000, 20)
	return cases
}

// respelled returns the same book, perhaps in another case or with one more hyphen.
func respelled(random *rand.Rand, title string) string {
	title = []string{title, strings.ToLower(title), strings.ToUpper(title)}[random.IntN(3)]
	if at := random.IntN(len(title) + 1); len(title) < 20 && random.IntN(3) == 0 {
		return title[:at] + "-" + title[at:]
	}
	return title
}
