package command

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/algonote/algonote/internal/judge/function"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

// The terminal shows this much of each text.
const (
	shownLines   = 20
	shownColumns = 120
)

func (c console) reportText(report function.Report, limits grading.Options, isFunction bool) string {
	var text strings.Builder
	say := func(m *message.Message) { text.WriteString(strings.Map(printable, c.text(m)) + "\n") }
	say(message.New("%v: %v", "%v: %v", grading.VerdictName(report.Verdict), report.Reason))
	if report.SourceLine > 0 {
		say(message.New("At line %d: %s", "소스 %d번째 줄: %s", report.SourceLine, message.Clip(report.Source, shownColumns)))
	}
	if report.Verdict == problem.CompileError {
		if report.Stderr == "" {
			return text.String()
		}
		return text.String() + c.ends(message.New("compiler", "컴파일러"), report.Stderr)
	}
	if isFunction {
		for _, score := range report.Scores() {
			say(score)
		}
	} else if report.Verdict != problem.Accepted {
		say(message.New("%d of %d cases passed before this one.", "테스트 %[2]d개 중 %[1]d개를 통과한 뒤 실패했습니다.", report.Passed, report.Total))
	}
	say(usageOf(report.Report, limits))
	if report.Remark != nil {
		say(report.Remark)
	}
	if report.Verdict == problem.Accepted {
		return text.String()
	}
	if isFunction {
		text.WriteString(c.callText(report))
	} else {
		text.WriteString(c.excerpt(message.New("input", "입력"), report.Input, 1))
		text.WriteString(c.excerpt(message.New("expected output", "정답"), report.Expected, report.Line))
		text.WriteString(c.excerpt(message.New("actual output", "프로그램의 출력"), report.Actual, report.Line))
	}
	if report.Stderr != "" {
		text.WriteString(c.ends(message.New("standard error", "표준 오류"), report.Stderr))
	}
	return text.String()
}

func usageOf(report problem.Report, limits grading.Options) *message.Message {
	used := message.New("Worst case: %.2f s", "가장 많이 쓴 경우: %.2f초", report.Time.Seconds())
	if report.Memory > 0 {
		used = message.New("%v, %.0f MB", "%v, %.0f MB", used, math.Ceil(megabytes(report.Memory)))
	}
	if limits.TimeLimit == 0 {
		return used
	}
	return message.New("%v (limits: %g s, %d MB)", "%v(제한: %g초, %d MB)", used, limits.TimeLimit.Seconds(), limits.MemoryLimit)
}

func megabytes(bytes int64) float64 { return float64(bytes) / (1 << 20) }

// ends shows the first and the last lines of an error, under a heading.
func (c console) ends(heading *message.Message, text string) string {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	if len(lines) > shownLines {
		lines = slices.Concat(lines[:shownLines/2], []string{"…"}, lines[len(lines)-shownLines/2:])
	}
	return c.block(heading, lines, 2*shownColumns)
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
	return c.block(heading, lines, shownColumns)
}

func (c console) block(heading *message.Message, lines []string, columns int) string {
	shown := "\n" + c.text(heading) + ":\n"
	for _, line := range lines {
		shown += strings.Map(printable, message.Clip(strings.TrimSuffix(line, "\r"), columns)) + "\n"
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

func (c console) reportJSON(r request, report function.Report) any {
	var called *functionJSON
	if r.form != nil {
		called = &functionJSON{report.Call, report.Prints, report.Accuracy, report.Efficiency}
	}
	remark := ""
	if report.Remark != nil {
		remark = c.text(report.Remark)
	}
	return struct {
		Problem    int             `json:"problem"`
		Name       string          `json:"name"`
		Seed       uint64          `json:"seed"`
		Verdict    problem.Verdict `json:"verdict"`
		Reason     string          `json:"reason"`
		Remark     string          `json:"remark"`
		Passed     int             `json:"passed"`
		Total      int             `json:"total"`
		Seconds    float64         `json:"seconds"`
		Megabytes  float64         `json:"megabytes"`
		Input      string          `json:"input"`
		Expected   string          `json:"expected"`
		Actual     string          `json:"actual"`
		Line       int             `json:"line"`
		SourceLine int             `json:"sourceLine"`
		Stderr     string          `json:"stderr"`
		Function   *functionJSON   `json:"function,omitempty"`
	}{
		r.problem.Number, r.problem.Name, r.options.Seed, report.Verdict, c.text(report.Reason), remark, report.Passed, report.Total,
		float64(report.Time.Milliseconds()) / 1000, math.Round(10*megabytes(report.Memory)) / 10,
		report.Input, report.Expected, report.Actual, report.Line, report.SourceLine, report.Stderr, called,
	}
}
