package charts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/plot"
	"github.com/algonote/algonote/judge"
)

// Grade judges your function on the problem with the given number or name, and
// shows the verdict. If the function fails, it draws a small input that still
// fails, with your result beside the right one. [judge.Grade] lists the function
// type of each problem, and says how the function is run.
func Grade(problem string, solution any) {
	report, err := judge.Grade(problem, solution)
	show(figure.Figure{Draw: func(f *figure.Frame) {
		check(f, err)
		drawReport(f, problem, report)
	}})
}

var verdictNames = map[judge.Verdict]string{
	judge.Accepted:     "✓ 맞았습니다",
	judge.WrongAnswer:  "✗ 틀렸습니다",
	judge.TimeLimit:    "✗ 시간 초과",
	judge.OutputLimit:  "✗ 출력 초과",
	judge.RuntimeError: "✗ 런타임 에러",
	judge.NotSolved:    "아직 풀지 않았습니다",
}

func drawReport(f *figure.Frame, problem string, report judge.Report) {
	p, err := judge.Find(problem)
	check(f, err)
	f.Verdict = string(report.Verdict)
	f.Title = fmt.Sprintf("%s · %s (%d)", verdictNames[report.Verdict], p.Title.Korean(), p.Number)
	f.Caption = report.Reason.Korean()
	if report.Input == "" {
		return
	}
	// A counterexample that could not be shrunk may be too large to draw.
	const longestDrawn = 4000
	if draw, found := counterexamples[p.Number]; found && len(report.Input) <= longestDrawn {
		draw(f, parse(f, problem, report.Input), report)
	}
	if len(f.Panels) == 1 {
		f.Panels[0].Span = figure.Full // or the first text would move up beside it
	}
	f.Table = figure.Table{{"반례 입력", "정답", "내 답"}, nil}
	for i, text := range []string{report.Input, report.Expected, report.Actual} {
		lines := excerpt(text, min(i, 1)*report.Line)
		f.Add(figure.Panel{Title: f.Table[0][i], Span: figure.Third, Listing: lines})
		var texts []string
		for _, line := range lines {
			texts = append(texts, line.Text)
		}
		f.Table[1] = append(f.Table[1], strings.Join(texts, " / "))
	}
}

// excerpt lists the lines around the marked one, counted from 1, or the first lines.
func excerpt(text string, marked int) []figure.Line {
	const mostLines, widest = 9, 80
	if strings.TrimSpace(text) == "" {
		return []figure.Line{{Text: "(출력 없음)", Mark: figure.Faint}}
	}
	lines := strings.Split(strings.TrimRight(text, "\n"), "\n")
	first := max(0, min(marked-mostLines/2-1, len(lines)-mostLines))
	var listing []figure.Line
	if first > 0 {
		listing = append(listing, figure.Line{Text: fmt.Sprintf("(앞의 %s줄 생략)", figure.Commas(first)), Mark: figure.Faint})
	}
	for i := first; i < min(len(lines), first+mostLines); i++ {
		line := figure.Line{Text: fmt.Sprintf("%.*s", widest, lines[i])}
		if line.Text != lines[i] {
			line.Text += "…"
		}
		if i+1 == marked {
			line.Mark = figure.Current
		}
		listing = append(listing, line)
	}
	if rest := len(lines) - first - mostLines; rest > 0 {
		listing = append(listing, figure.Line{Text: fmt.Sprintf("(뒤의 %s줄 생략)", figure.Commas(rest)), Mark: figure.Faint})
	}
	return listing
}

// numbers reads an output of exactly count integers.
func numbers(text string, count int) ([]int, bool) {
	fields := strings.Fields(text)
	if len(fields) != count {
		return nil, false
	}
	values := make([]int, count)
	for i, field := range fields {
		var err error
		if values[i], err = strconv.Atoi(field); err != nil {
			return nil, false
		}
	}
	return values, true
}

// compareCounts charts an answer of one number a label beside the reader's.
func compareCounts(f *figure.Frame, report judge.Report, labels ...string) {
	want, wantOK := numbers(report.Expected, len(labels))
	got, gotOK := numbers(report.Actual, len(labels))
	if wantOK && gotOK && !slices.Equal(want, got) {
		chart := plot.XY{Labels: labels, Series: []plot.Series{plot.Ints("정답", want...), plot.Ints("내 답", got...)}}.Bars()
		chart.Height = 240
		f.Add(figure.Panel{Title: "정답과 내 답", Chart: chart})
	}
}
