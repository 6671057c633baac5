//go:build !js || kernel

package charts

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/app/verdict"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/judge"
	"github.com/algonote/algonote/judge/problem"
	"github.com/algonote/algonote/lessons"
	"github.com/algonote/algonote/solutions"
)

// Mistake shows a program with a fault to find, in four languages, and its
// counterexample. key is NUMBER/NAME, for the file solutions/NUMBER/mistakes/NAME.txt.
func Mistake(key string) {
	m, err := solutions.FindMistake(key)
	var fig figure.Figure
	if err == nil {
		fig, err = mistakeFigure(m)
	}
	if err != nil {
		notebook.Show(verdict.Figure(nil, problem.Report{}, err), nil)
		return
	}
	notebook.Show(fig, nil)
	notebook.ShowMarkdown(howToMend(m), nil)
}

func mistakeFigure(m solutions.Mistake) (figure.Figure, error) {
	code, err := mistakePanel(m)
	if err != nil {
		return figure.Figure{}, err
	}
	p, err := judge.Find(m.Problem)
	if err != nil {
		return figure.Figure{}, err
	}
	report, err := lessons.Illustrated(p).GradeWrong(m.Wrong)
	return figure.Figure{Draw: func(f *figure.Frame) {
		verdict.Figure(p, report, nil).Draw(f)
		f.Panels = slices.Insert(f.Panels, 0, code)
	}}, err
}

// mistakePanel is apart from the frame's own listings, which a drawing may add to.
func mistakePanel(m solutions.Mistake) (figure.Panel, error) {
	var tabs []figure.Tab
	for _, language := range solutions.Languages {
		source, err := solutions.Source(m.Folder(), language.File, m.Shown...)
		if err != nil {
			return figure.Panel{}, err
		}
		tab := figure.Tab{Name: language.Name}
		for i, line := range strings.Split(strings.TrimRight(source, "\n"), "\n") {
			tab.Listing = append(tab.Listing, figure.Line{Number: i + 1, Text: strings.ReplaceAll(line, "\t", "  ")})
		}
		tabs = append(tabs, tab)
	}
	return figure.Panel{Span: figure.Full, Listing: tabs[0].Listing, Tabs: tabs}, nil
}

// howToMend is for a notebook. On a site, scripts/book/website/mistakes.py makes a link of it.
func howToMend(m solutions.Mistake) string {
	return fmt.Sprintf(`<details class="algo-mistake" data-problem="%s" data-mistake="%s"><summary>직접 고쳐 보기</summary>`, m.Problem, m.Name) +
		fmt.Sprintf("\n\n노트북의 새 셀에서 `%%%%` 다음 줄에 `charts.Code(%q)`를 쓰고 실행하면 전체 프로그램이 나옵니다. ", m.Folder()) +
		fmt.Sprintf("복사해서 고친 뒤, 사이트의 문제 페이지에 내거나 터미널에서 `go run ./cmd/algonote check %s main.py`로 채점하세요.\n\n</details>\n", m.Problem)
}
