package book

import (
	"embed"
	"fmt"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/judge/problem"
)

// WithTexts gives each problem its words. NUMBER.md holds the statement, then
// "## 예제" with a fenced input for each sample, then "## 힌트" with a line "- …"
// for each hint. NUMBER.en.md holds the statement in English.
func WithTexts(files embed.FS, problems []*problem.Problem) []*problem.Problem {
	for _, p := range problems {
		p.Tune(func(t *grading.Task) { readTexts(files, p.Number, t) })
	}
	return problems
}

func readTexts(files embed.FS, number int, t *grading.Task) {
	read := func(ending string) string {
		text, _ := files.ReadFile(fmt.Sprint(number, ending)) // the catalogue's test reports a missing file
		return string(text)
	}
	rest, hints, _ := strings.Cut(read(".md"), "\n## 힌트\n")
	statement, samples, _ := strings.Cut(rest, "\n## 예제\n")
	t.Statement, t.EnglishStatement = strings.TrimSpace(statement), strings.TrimSpace(read(".en.md"))
	for i, part := range strings.Split(samples, "```\n") {
		if i%2 == 1 {
			t.Samples = append(t.Samples, part)
		}
	}
	for _, hint := range strings.Split(hints, "\n- ")[1:] {
		t.Hints = append(t.Hints, strings.TrimSpace(hint))
	}
}
