package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge"
)

// The terminal shows this much of each text.
const (
	shownLines   = 20
	shownColumns = 120
)

func verdictName(verdict judge.Verdict) *message.Message {
	switch verdict {
	case judge.Accepted:
		return message.New("accepted", "맞았습니다")
	case judge.WrongAnswer:
		return message.New("wrong answer", "틀렸습니다")
	case judge.TimeLimit:
		return message.New("time limit", "시간 초과")
	case judge.OutputLimit:
		return message.New("output limit", "출력 초과")
	default:
		return message.New("runtime error", "런타임 에러")
	}
}

func (c console) reportText(report judge.Report) string {
	text := fmt.Sprintf("%s: %s\n", c.text(verdictName(report.Verdict)), c.text(report.Reason))
	if report.Verdict == judge.Accepted {
		return text
	}
	text += c.text(message.New("%d of %d cases passed before this one.\n", "테스트 %[2]d개 중 %[1]d개를 통과한 뒤 실패했습니다.\n", report.Passed, report.Total))
	text += c.excerpt(message.New("input", "입력"), report.Input, 1)
	text += c.excerpt(message.New("expected output", "정답"), report.Expected, report.Line)
	text += c.excerpt(message.New("actual output", "프로그램의 출력"), report.Actual, report.Line)
	if report.Stderr != "" {
		text += c.excerpt(message.New("standard error", "표준 오류"), report.Stderr, strings.Count(report.Stderr, "\n"))
	}
	return text
}

// excerpt shows the lines of text around the given one, under a heading.
func (c console) excerpt(heading *message.Message, text string, around int) string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	total := len(lines)
	first := max(min(around-shownLines/2, total-shownLines), 0)
	lines = lines[first:min(first+shownLines, total)]
	switch {
	case text == "":
		heading, lines = message.New("%v (empty)", "%v(없음)", heading), nil
	case len(lines) < total:
		heading = message.New("%v (lines %d to %d of %d)", "%[1]v(%[4]d줄 중 %[2]d~%[3]d번째 줄)", heading, first+1, first+len(lines), total)
	}
	shown := "\n" + c.text(heading) + ":\n"
	for _, line := range lines {
		shown += strings.Map(printable, message.Clip(strings.TrimSuffix(line, "\r"), shownColumns)) + "\n"
	}
	return shown
}

// printable keeps a program's stray bytes from steering the terminal.
func printable(r rune) rune {
	if unicode.IsControl(r) && r != '\t' {
		return unicode.ReplacementChar
	}
	return r
}

func (c console) reportJSON(r request, report judge.Report) string {
	text, _ := json.Marshal(struct { // strings and integers always encode
		Problem  int           `json:"problem"`
		Seed     uint64        `json:"seed"`
		Verdict  judge.Verdict `json:"verdict"`
		Reason   string        `json:"reason"`
		Passed   int           `json:"passed"`
		Total    int           `json:"total"`
		Input    string        `json:"input"`
		Expected string        `json:"expected"`
		Actual   string        `json:"actual"`
		Line     int           `json:"line"`
		Stderr   string        `json:"stderr"`
	}{
		r.problem.Number, r.options.Seed, report.Verdict, c.text(report.Reason), report.Passed, report.Total,
		report.Input, report.Expected, report.Actual, report.Line, report.Stderr,
	})
	return string(text) + "\n"
}
