// Package statement gathers what a reader is told about a problem, for the
// command and the site. Its JSON is that of `algonote show --json`.
package statement

import (
	"cmp"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
)

// A Statement is in Korean, apart from English.
type Statement struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Wording
	Samples    []Sample                   `json:"samples"`
	Hints      []string                   `json:"hints"`
	Limits     map[grading.Language]Limit `json:"limits"`
	LimitsNote string                     `json:"limitsNote"`
	English    Wording                    `json:"english"` // an author's problem has only the author's words
}

// A Wording is a problem in one language.
type Wording struct {
	Title     string `json:"title"`
	Statement string `json:"statement"` // Markdown
}

// A Sample's output is computed from its input.
type Sample struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// A Limit includes the language's allowance.
type Limit struct {
	Seconds   float64 `json:"seconds"`
	Megabytes int     `json:"megabytes"`
}

// Languages are those that have limits, in the order shown.
var Languages = []struct {
	Key  grading.Language
	Name string
}{{grading.CPP, "C++"}, {grading.Java, "Java"}, {grading.Python, "Python"}, {grading.Go, "Go"}, {grading.JavaScript, "JavaScript"}}

// Of returns a problem's statement.
func Of(p *grading.Problem) (Statement, error) {
	if err := p.Err(); err != nil {
		return Statement{}, err
	}
	t := p.Task()
	s := Statement{
		Number: p.Number, Name: p.Name,
		Wording: Wording{p.Title.Korean(), t.Statement},
		English: Wording{p.Title.Error(), cmp.Or(t.EnglishStatement, t.Statement)},
		Samples: []Sample{}, Hints: append([]string{}, t.Hints...),
		Limits: map[grading.Language]Limit{}, LimitsNote: t.Limits.Describe().Korean(),
	}
	for _, input := range t.Samples {
		var output strings.Builder
		if err := p.Solve(&output, strings.NewReader(input)); err != nil {
			return Statement{}, err
		}
		s.Samples = append(s.Samples, Sample{strings.Trim(input, "\n") + "\n", output.String()})
	}
	for _, language := range Languages {
		allowed := t.Limits.For(language.Key)
		s.Limits[language.Key] = Limit{allowed.Time.Seconds(), allowed.Memory}
	}
	return s, nil
}
