// Package practice states a problem in a notebook, and serves the panel that the
// site makes of it: it judges the reader's program and draws its recursion.
package practice

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"unicode"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/statement"
	"github.com/algonote/algonote/judge/problem"
)

// Markdown states p for a reader. Notebooks save it, and scripts/book/website/workspace.py
// finds its parts by their classes. program judges p, or is empty for the book's.
func Markdown(p *problem.Problem, program string) (string, error) {
	s, err := statement.Of(p)
	if err != nil {
		return "", err
	}
	var text document
	root := fmt.Sprintf(`<div class="algo-problem" data-version="1" data-problem="%s" data-title="%s"`, p.Key(), html.EscapeString(s.Title))
	if program != "" {
		root += fmt.Sprintf(` data-program="%s"`, program)
	}
	difficulty := p.Task().Difficulty
	if difficulty > 0 {
		root += fmt.Sprintf(` data-difficulty="%d"`, difficulty)
	}
	text.add(root + ">")
	if s.Number != 0 {
		s.Title += fmt.Sprintf(" (%d)", s.Number)
	}
	title := label(s.Title)
	if difficulty > 0 {
		title += fmt.Sprintf(` <span class="algo-difficulty">난이도 %d/5</span>`, difficulty)
	}
	text.part("algo-problem-title", title)
	text.add(withoutHeadings(s.Statement))
	for i, sample := range s.Samples {
		text.part("algo-sample",
			"<div>", label(fmt.Sprint("예제 입력 ", i+1)), fenced(sample.Input), "</div>",
			"<div>", label(fmt.Sprint("예제 출력 ", i+1)), fenced(sample.Output), "</div>")
	}
	text.part("algo-limits", label("제한"), limits(s))
	text.part("algo-grading", label("채점받기"), howToBeGraded(p))
	text.add(`<div class="algo-hints">`)
	for i, hint := range s.Hints {
		text.add(fmt.Sprintf("<details><summary>힌트 %d</summary>", i+1), withoutHeadings(hint), "</details>")
	}
	text.add("</div>", "</div>")
	return strings.Join(text, "\n\n") + "\n", nil
}

// A document is blocks of Markdown. Between blank lines, tags may hold more of it.
type document []string

func (d *document) add(blocks ...string) { *d = append(*d, blocks...) }

func (d *document) part(class string, blocks ...string) {
	d.add(`<div class="` + class + `">`)
	d.add(blocks...)
	d.add("</div>")
}

// label sets text in bold, with nothing in it read as Markdown, TeX or HTML.
func label(text string) string {
	var escaped strings.Builder
	for _, r := range strings.Join(strings.Fields(text), " ") {
		if r < unicode.MaxASCII && (unicode.IsPunct(r) || unicode.IsSymbol(r)) {
			fmt.Fprintf(&escaped, "&#%d;", r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return "<strong>" + escaped.String() + "</strong>"
}

func fenced(text string) string {
	fence := "```"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	return fence + "\n" + strings.TrimSuffix(text, "\n") + "\n" + fence
}

// withoutHeadings keeps a statement's sections out of its lesson's contents.
func withoutHeadings(markdown string) string {
	fenceOrHeading := regexp.MustCompile("(?m)(?s:^```.*?^```)|^#{1,6} +(.*)$")
	return fenceOrHeading.ReplaceAllStringFunc(dedented(markdown), func(found string) string {
		if found[0] != '#' {
			return found
		}
		return "\n<strong>" + strings.TrimSpace(strings.TrimLeft(found, "#")) + "</strong>\n"
	})
}

// dedented undoes the tabs that line a raw string up with the Go around it,
// which Markdown would take for code.
func dedented(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if len(lines) > 1 {
		last := lines[len(lines)-1]
		indent := last[:len(last)-len(strings.TrimLeft(last, "\t"))]
		for i := range lines {
			lines[i] = strings.TrimPrefix(lines[i], indent)
		}
	}
	return strings.Join(lines, "\n")
}

func limits(s statement.Statement) string {
	var allowed []string
	for _, language := range statement.Languages {
		if limit := s.Limits[language.Key]; language.Key != grading.CPP && language.Key != grading.JavaScript {
			allowed = append(allowed, fmt.Sprintf("%s %g초 · %d MB", language.Name, limit.Seconds, limit.Megabytes))
		}
	}
	return fmt.Sprintf("%s입니다. C++ 이외의 언어는 %s까지 씁니다.", s.LimitsNote, strings.Join(allowed, ", "))
}

func howToBeGraded(p *grading.Problem) string {
	ways := []string{"- 사이트에 있는 이 문제의 페이지에서는 Python, C++, Java, Go 프로그램을 설치 없이 채점합니다."}
	if p.Number != 0 {
		ways = append(ways, fmt.Sprintf("- 터미널에서는 알고노트 폴더에서 `go run ./cmd/algonote check %[1]d main.py`를 실행합니다. "+
			"`main.cpp`, `Main.java`, `main.go`도 됩니다. 모범 풀이는 `solutions/%[1]d` 폴더에 있습니다.", p.Number))
	} else {
		ways = append(ways, fmt.Sprintf("- 출제자가 터미널용 채점기를 나눠 주었다면 `./grader check %s main.py`처럼 실행합니다.", p.Name))
	}
	ways = append(ways, fmt.Sprintf("- 노트북에서는 `%s` 꼴의 Go 함수를 써서 `charts.Grade(%q, 함수)`에 넘깁니다.", p.Task().FunctionType(), p.Key()))
	return strings.Join(ways, "\n")
}
