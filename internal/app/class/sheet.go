package class

import (
	"encoding/csv"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

const (
	// DefaultSheet is the name of the CSV in the folder that is graded.
	DefaultSheet = "algonote-grades.csv"

	sheetVersion  = 2
	byteOrderMark = "\uFEFF" // without it Excel reads the system's code page
	largestSheet  = 64 << 20
)

// sealed returns rows as CSV. The heading's last cell tells a later run that the
// file is ours, and that nobody has added marks of their own to it.
func sealed(rows [][]string) string {
	formula := regexp.MustCompile(`^[\s\pZ]*[-+=@＝＋－＠]`)
	// Excel would make 7 of 007, a date of 3-12, and round a long number.
	numeric := regexp.MustCompile(`^(0\d+|\d{12,}|\d+([-/.:,eE]\d+)+)$`)
	var text strings.Builder
	writer := csv.NewWriter(&text)
	writer.UseCRLF = true
	for _, row := range rows {
		cells := make([]string, len(row)+1) // the last column is the seal's
		for i, cell := range row {
			if cells[i] = cell; formula.MatchString(cell) || numeric.MatchString(cell) {
				cells[i] = "'" + cell
			}
		}
		_ = writer.Write(cells) // a builder takes everything
	}
	writer.Flush()
	heading, body, _ := strings.Cut(text.String(), ",\r\n")
	return withSeal(byteOrderMark+heading, body, sheetVersion)
}

func withSeal(heading, body string, version int) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(heading + body)) // a hash takes everything
	return fmt.Sprintf("%s,\"algonote %d %016x\"\r\n%s", heading, version, hash.Sum64(), body)
}

func isSealed(text string) bool {
	heading, body, _ := strings.Cut(text, "\r\n")
	for version := 1; version <= sheetVersion; version++ {
		if text == withSeal(heading[:max(strings.LastIndex(heading, ","), 0)], body, version) {
			return true
		}
	}
	return false
}

// CheckSheet tells, before any grading, whether the sheet can be written.
func CheckSheet(path string) error {
	draft, err := draftSheet(path, "")
	if err == nil {
		err = os.Remove(draft)
	}
	return err
}

// WriteSheet writes rows as CSV, over no file but an unedited one of its own.
func WriteSheet(path string, rows [][]string) error {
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
func draftSheet(path, text string) (string, error) {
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
	draft, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*.csv")
	if err != nil {
		return "", cannotWriteSheet(err)
	}
	_, err = draft.WriteString(text)
	if err = errors.Join(err, draft.Close()); err != nil {
		return "", cannotWriteSheet(errors.Join(err, os.Remove(draft.Name())))
	}
	return draft.Name(), nil
}

func cannotWriteSheet(err error) error {
	return message.New("cannot write the CSV; name another file with --csv: %v", "CSV를 쓸 수 없습니다. --csv로 다른 파일을 골라 주세요: %v", err)
}
