package command

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/algonote/algonote/internal/app/class"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

func verdictOf(w *class.Work) *message.Message {
	if w.Trouble != nil {
		return message.New("not graded", "채점 못 함")
	}
	return grading.VerdictName(problem.Verdict(w.Mark.Verdict))
}

// resultOf sums up a student's files for a problem. It is open if the teacher must decide.
func resultOf(s *class.Student, key string) (result *message.Message, isSolved, isOpen bool) {
	works := s.For(key)
	sources := slices.DeleteFunc(slices.Clone(works), func(w *class.Work) bool { return w.Content == nil })
	switch {
	case len(works) == 0 && !slices.ContainsFunc(s.Work, func(w *class.Work) bool { return w.Unsure }):
		return message.New("no file", "미제출"), false, false
	case len(works) > 0 && len(sources) == 0:
		return verdictOf(works[0]), false, true
	case len(works) == 0 || slices.ContainsFunc(sources, func(w *class.Work) bool { return w.Mark.Verdict != sources[0].Mark.Verdict }):
		return message.New("look at it", "확인 필요"), false, true
	}
	return verdictOf(sources[0]), sources[0].Mark.Verdict == string(problem.Accepted), sources[0].Trouble != nil
}

// countOpen counts the open results and, where no path names a problem, the students.
func countOpen(handedIn *class.Class) (count int) {
	if len(handedIn.Problems) == 0 {
		return len(handedIn.Students)
	}
	for _, s := range handedIn.Students {
		for _, key := range handedIn.Problems {
			if _, _, isOpen := resultOf(s, key); isOpen {
				count++
			}
		}
	}
	return count
}

// tableRows returns a heading and a row for each student.
func (c console) tableRows(handedIn *class.Class) [][]string {
	rows := [][]string{append([]string{c.text(message.New("student", "학생")), c.text(message.New("solved", "맞힌 문제"))}, handedIn.Problems...)}
	for _, s := range handedIn.Students {
		row, solved := []string{oneLine(s.Name), ""}, 0
		for _, key := range handedIn.Problems {
			result, isSolved, _ := resultOf(s, key)
			if row = append(row, c.text(result)); isSolved {
				solved++
			}
		}
		row[1] = strconv.Itoa(solved)
		rows = append(rows, row)
	}
	return rows
}

// A detail is a column that each problem has in the CSV.
type detail struct {
	english, korean string
	of              func(*class.Work) string
}

// details returns the columns of version 1, which keep their places, and then the later ones.
func (c console) details() [][]detail {
	said := func(m *message.Message) string {
		if m == nil {
			return ""
		}
		return c.text(m)
	}
	return [][]detail{{
		{"%s file", "%s 파일", func(w *class.Work) string { return oneLine(w.Path) }},
		{"%s passed", "%s 통과한 테스트", func(w *class.Work) string {
			if w.Trouble != nil {
				return ""
			}
			return strconv.Itoa(w.Mark.Passed)
		}},
		{"%s reason", "%s 설명", func(w *class.Work) string { return said(w.Trouble) + said(w.Mark.Reason) }},
	}, {
		{"%s remark", "%s 참고", func(w *class.Work) string { return said(w.Mark.Remark) }},
		{"%s failing input", "%s 반례", func(w *class.Work) string { return w.Mark.Input }},
		{"%s error output", "%s 오류 메시지", func(w *class.Work) string { return w.Mark.Stderr }},
	}}
}

// sheetRows adds the details to the table.
func (c console) sheetRows(handedIn *class.Class) [][]string {
	rows := c.tableRows(handedIn)
	addColumn := func(heading *message.Message, cell func(*class.Student) string) {
		rows[0] = append(rows[0], c.text(heading))
		for i, s := range handedIn.Students {
			rows[i+1] = append(rows[i+1], cell(s))
		}
	}
	for _, details := range c.details() {
		for _, key := range handedIn.Problems {
			for _, d := range details {
				addColumn(message.New(d.english, d.korean, key), func(s *class.Student) string { return c.listed(s.For(key), d.of) })
			}
		}
	}
	addColumn(message.New("other files", "그 밖의 파일"), func(s *class.Student) string {
		var lines []string
		for _, w := range s.For("") {
			lines = append(lines, oneLine(w.Path+": "+c.text(w.Trouble)))
		}
		return strings.Join(lines, "\n")
	})
	addColumn(message.New("about the student", "학생 확인"), func(s *class.Student) string {
		if s.Doubt == nil {
			return ""
		}
		return oneLine(c.text(s.Doubt))
	})
	return rows
}

// listed gives one file's text as it is, and those of several each after its number and verdict.
func (c console) listed(works []*class.Work, of func(*class.Work) string) string {
	var lines []string
	for i, w := range works {
		text := strings.TrimRight(of(w), "\r\n")
		if text != "" && len(works) > 1 {
			text = "(" + strconv.Itoa(i+1) + ", " + c.text(verdictOf(w)) + ") " + text
		}
		for line := range strings.Lines(text) {
			lines = append(lines, strings.Map(printable, strings.TrimRight(line, "\r\n")))
		}
	}
	return strings.Join(lines, "\n")
}

func aligned(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], columnsOf(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += cell + strings.Repeat(" ", widths[i]-columnsOf(cell)+2)
		}
		table.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return table.String()
}

// columnsOf counts a terminal's columns.
func columnsOf(text string) (columns int) {
	for _, r := range text {
		if columns++; width.LookupRune(r).Kind() == width.EastAsianWide {
			columns++
		}
	}
	return columns
}

func oneLine(text string) string {
	return strings.Map(printable, strings.NewReplacer("\t", " ", "\n", " ").Replace(text))
}
