package class

import (
	"archive/zip"
	"bytes"
	"html"
	"io"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// readWorkbook returns the cells of an .xlsx file's one filled sheet. Even
// encoding/xml slows every start of the command, so it finds the few tags itself.
func readWorkbook(content []byte) (rows [][]string, err error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, err
	}
	items, lines, cells, values := elements("si"), elements("row"), elements("c"), elements("(?:t|v)")
	textOf := func(markup string) (text string) {
		markup, _, _ = strings.Cut(markup, "<rPh") // a reading aid, and no part of the text
		for _, value := range values.FindAllStringSubmatch(markup, -1) {
			text += html.UnescapeString(value[2])
		}
		return text
	}
	shared := items.FindAllStringSubmatch(readPart(archive, "xl/sharedStrings.xml"), -1)
	sheets, _ := fs.Glob(archive, "xl/worksheets/*.xml") // the pattern is well formed
	for _, name := range sheets {
		found := lines.FindAllStringSubmatch(readPart(archive, name), -1)
		if len(rows) > 0 && len(found) > 0 {
			return nil, message.New("it has several sheets; save the one with the students as .csv", "시트가 여러 개입니다. 명단이 있는 시트를 .csv로 저장해 주세요")
		}
		for _, line := range found {
			var row []string
			for _, cell := range cells.FindAllStringSubmatch(line[2], -1) {
				value, kind := textOf(cell[2]), attribute(cell[1], "t")
				if number, err := strconv.ParseFloat(value, 64); err == nil && kind == "s" && 0 <= number && number < float64(len(shared)) {
					value = textOf(shared[int(number)][2])
				} else if err == nil && (kind == "" || kind == "n") {
					value = strconv.FormatFloat(number, 'f', -1, 64) // some write 20240001 as 2.0240001E7
				}
				row = append(append(row, make([]string, max(column(attribute(cell[1], "r"))-len(row), 0))...), value)
			}
			rows = append(rows, row)
		}
	}
	return rows, nil
}

// elements matches the attributes and the content of a tag, which some programs write with a prefix.
func elements(tag string) *regexp.Regexp {
	return regexp.MustCompile(`(?s)<(?:\w+:)?` + tag + `(\s[^>]*?)?(?:/>|>(.*?)</(?:\w+:)?` + tag + `>)`)
}

func attribute(attributes, name string) string {
	_, rest, _ := strings.Cut(attributes, " "+name+`="`)
	value, _, _ := strings.Cut(rest, `"`)
	return value
}

// column returns 0 for A7, and 27 for AB7.
func column(place string) (index int) {
	letters := strings.TrimRight(place, "0123456789")
	for _, letter := range letters[:min(len(letters), 2)] {
		index = 26*index + int(letter-'A')%26 + 1
	}
	return index - 1
}

// readPart is empty for a part that is missing or damaged, and the roster then names no student.
func readPart(archive fs.FS, name string) string {
	part, err := archive.Open(name)
	if err != nil {
		return ""
	}
	defer func() { _ = part.Close() }() // it was only read
	content, err := io.ReadAll(io.LimitReader(part, 8*largestRoster))
	if err != nil {
		return ""
	}
	return string(content)
}
