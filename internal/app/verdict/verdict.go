// Package verdict draws a report: the verdict, and the counterexample as a
// picture and as text. A notebook and the site's practice panel share it.
package verdict

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/judge/problem"
)

// Figure shows a report on a solution to p, or else err.
func Figure(p *problem.Problem, report problem.Report, err error) figure.Figure {
	return trace.Figure("", "", func(h *trace.Handle) {
		h.Run().Check(err)
		draw(h, p, report, func(r *trace.Run) { addTexts(r, report) })
	})
}

// OfCall shows a report on a function, whose counterexample is a call and its results.
func OfCall(p *problem.Problem, report problem.Report, call, expected, returned string) figure.Figure {
	return trace.Figure("", "", func(h *trace.Handle) {
		draw(h, p, report, func(r *trace.Run) {
			r.Add(figure.Panel{Title: "반례", Span: figure.Full, Listing: excerpt(call, 0, 9)})
			r.Add(figure.Panel{Title: "정답", Listing: excerpt(expected, 0, 9)})
			if returned != "" {
				r.Add(figure.Panel{Title: "반환값", Listing: excerpt(returned, 0, 9)})
			}
		})
	})
}

func draw(h *trace.Handle, p *problem.Problem, report problem.Report, addCounterexample func(*trace.Run)) {
	r := h.Run()
	mark := "✗ "
	switch report.Verdict {
	case problem.Accepted:
		mark = "✓ "
	case problem.NotSolved, problem.Unjudged:
		mark = ""
	}
	r.Verdict = string(report.Verdict)
	r.Title = fmt.Sprintf("%s%s · %s", mark, grading.VerdictName(report.Verdict).Korean(), p.Title.Korean())
	if p.Number != 0 {
		r.Title += fmt.Sprintf(" (%d)", p.Number)
	}
	if r.Caption = report.Reason.Korean(); report.Remark != nil {
		r.Caption = strings.TrimSuffix(r.Caption, ".") + ". " + report.Remark.Korean()
	}
	if report.Source != "" {
		line := figure.Line{Number: report.SourceLine, Text: strings.TrimSpace(report.Source), Mark: figure.Current}
		r.Add(figure.Panel{Title: "멈춘 줄", Span: figure.Full, Listing: []figure.Line{line}})
	}
	if report.Input != "" {
		illustrate(h, p, report)
		addCounterexample(r)
	}
	for i, text := range []string{report.Prints, report.Stderr} {
		if strings.TrimSpace(text) != "" {
			r.Add(figure.Panel{Title: [...]string{"함수가 찍은 내용", "오류 출력"}[i], Span: figure.Full, Listing: excerpt(text, 0, 30)})
		}
	}
}

func addTexts(r *trace.Run, report problem.Report) {
	r.Table = figure.Table{{"반례 입력", "정답", "내 답"}, nil}
	for i, text := range []string{report.Input, report.Expected, report.Actual} {
		lines := excerpt(text, min(i, 1)*report.Line, 9)
		r.Add(figure.Panel{Title: r.Table[0][i], Span: figure.Third, Listing: lines})
		var texts []string
		for _, line := range lines {
			texts = append(texts, line.Text)
		}
		r.Table[1] = append(r.Table[1], strings.Join(texts, " / "))
	}
}

// excerpt lists the lines around the marked one, counted from 1, or the first lines.
func excerpt(text string, marked, mostLines int) []figure.Line {
	const widest = 120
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
