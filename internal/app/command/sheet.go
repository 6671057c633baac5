package command

import (
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/judge/problem"
)

const (
	byteOrderMark = "\uFEFF" // without it Excel reads the system's code page
	largestSheet  = 64 << 20
	sealFormat    = `,"algonote 1 %016x"` // the format's version, and a hash of all else
)

// rows returns a heading and a row for each student.
func (c console) rows(class *class, detailed bool) [][]string {
	heading := []string{c.text(message.New("student", "학생")), c.text(message.New("solved", "맞힌 문제"))}
	var details []string
	for _, p := range class.problems {
		key := keyOf(p)
		heading = append(heading, key)
		details = append(details, c.text(message.New("%s file", "%s 파일", key)),
			c.text(message.New("%s passed", "%s 통과한 테스트", key)), c.text(message.New("%s reason", "%s 설명", key)))
	}
	rows := [][]string{append(heading, details...)}
	for _, s := range class.students {
		row, solved := []string{s.name, ""}, 0
		details = nil
		for _, p := range class.problems {
			work := s.work[p]
			row = append(row, c.text(work.verdict()))
			switch {
			case work == nil:
				details = append(details, "", "", "")
			case work.trouble != nil:
				details = append(details, work.shown, "", c.text(work.trouble))
			default:
				details = append(details, work.shown, strconv.Itoa(work.report.Passed), c.text(work.report.Reason))
				if work.report.Verdict == problem.Accepted {
					solved++
				}
			}
		}
		row[1] = strconv.Itoa(solved)
		rows = append(rows, append(row, details...))
	}
	for i := range rows {
		if !detailed {
			rows[i] = rows[i][:len(heading)]
		}
	}
	return rows
}

func aligned(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], width(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			line += oneLine(cell) + strings.Repeat(" ", widths[i]-width(cell)+2)
		}
		table.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return table.String()
}

// width counts a terminal's columns.
func width(text string) (columns int) {
	for _, r := range text {
		if columns++; unicode.In(r, unicode.Hangul, unicode.Han) {
			columns++
		}
	}
	return columns
}

func oneLine(text string) string {
	return strings.Map(printable, strings.NewReplacer("\t", " ", "\n", " ").Replace(text))
}

// sealed returns rows as CSV. The heading's last cell tells a later run that the
// file is ours, and that nobody has added marks of their own to it.
func sealed(rows [][]string) string {
	formula := regexp.MustCompile(`^[\s\pZ]*[-+=@＝＋－＠]`)
	// Excel would make 7 of 007, a date of 3-12, and round a long number.
	numeric := regexp.MustCompile(`^(0\d+|\d{12,}|\d+([-/.:,eE]\d+)+)$`)
	var text strings.Builder
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			if cell = oneLine(cell); formula.MatchString(cell) || numeric.MatchString(cell) {
				cell = "'" + cell
			}
			cells[i] = `"` + strings.ReplaceAll(cell, `"`, `""`) + `"`
		}
		text.WriteString(strings.Join(cells, ",") + `,""` + "\r\n")
	}
	heading, body, _ := strings.Cut(text.String(), `,""`+"\r\n")
	return withSeal(byteOrderMark+heading, body)
}

func withSeal(heading, body string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(heading + body)) // a hash takes everything
	return heading + fmt.Sprintf(sealFormat, hash.Sum64()) + "\r\n" + body
}

func isSealed(text string) bool {
	heading, body, _ := strings.Cut(text, "\r\n")
	return text == withSeal(heading[:max(strings.LastIndex(heading, ","), 0)], body)
}

// checkSheet tells, before any grading, whether the sheet can be written.
func checkSheet(path string) error {
	draft, err := draftSheet(path, "")
	if err == nil {
		err = os.Remove(draft)
	}
	return err
}

func writeSheet(path string, rows [][]string) error {
	draft, err := draftSheet(path, sealed(rows))
	if err != nil {
		return err
	}
	if err := os.Rename(draft, path); err != nil {
		// Windows refuses while Excel has the file open.
		return message.New("cannot replace %s, so the grades are in %s: %v", "%s 파일을 바꿀 수 없어 %s에 저장했습니다: %v", path, draft, err)
	}
	return nil
}

// draftSheet writes text to a new file beside path, if path is ours to replace.
func draftSheet(path, text string) (draft string, err error) {
	if info, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		var old []byte
		if err == nil && info.Mode().IsRegular() && info.Size() <= largestSheet {
			old, err = os.ReadFile(path)
		}
		if err != nil {
			return "", cannotWriteSheet(err)
		}
		if !isSealed(string(old)) {
			return "", message.New("%s is not a CSV as grade left it, so it stays; name another file with --csv",
				"%s: grade가 쓴 그대로의 CSV가 아니어서 덮어쓰지 않습니다. --csv로 다른 파일을 골라 주세요", path)
		}
	}
	draft = fmt.Sprintf("%s.%d.csv", path, os.Getpid())
	if err := writeNew(draft, text); err != nil {
		return "", cannotWriteSheet(err)
	}
	return draft, nil
}

func cannotWriteSheet(err error) error {
	return message.New("cannot write the CSV; name another file with --csv: %v", "CSV를 쓸 수 없습니다. --csv로 다른 파일을 골라 주세요: %v", err)
}
