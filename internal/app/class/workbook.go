package class

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// richText is a string of an .xlsx file, whole or in runs of one font.
type richText struct {
	Whole string   `xml:"t"`
	Runs  []string `xml:"r>t"`
}

func (t richText) String() string { return t.Whole + strings.Join(t.Runs, "") }

// readWorkbook returns the cells of an .xlsx file's one filled sheet.
// A spreadsheet library would double the command's size, and slow its start.
func readWorkbook(content []byte) (rows [][]string, err error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return nil, err
	}
	var shared struct {
		Strings []richText `xml:"si"`
	}
	if err := decodePart(archive, "xl/sharedStrings.xml", &shared); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	sheets, _ := fs.Glob(archive, "xl/worksheets/*.xml") // the pattern is well formed
	for _, name := range sheets {
		var sheet struct {
			Rows []struct {
				Cells []struct {
					Place  string   `xml:"r,attr"`
					Type   string   `xml:"t,attr"`
					Value  string   `xml:"v"`
					Inline richText `xml:"is"`
				} `xml:"c"`
			} `xml:"sheetData>row"`
		}
		if err := decodePart(archive, name, &sheet); err != nil {
			return nil, err
		}
		if len(rows) > 0 && len(sheet.Rows) > 0 {
			return nil, message.New("it has several sheets; save the one with the students as .csv", "시트가 여러 개입니다. 명단이 있는 시트를 .csv로 저장해 주세요")
		}
		for _, row := range sheet.Rows {
			var cells []string
			for _, cell := range row.Cells {
				value := cell.Value + cell.Inline.String()
				if number, err := strconv.ParseFloat(value, 64); err == nil && cell.Type == "s" && 0 <= number && number < float64(len(shared.Strings)) {
					value = shared.Strings[int(number)].String()
				} else if err == nil && (cell.Type == "" || cell.Type == "n") {
					value = strconv.FormatFloat(number, 'f', -1, 64) // some write 20240001 as 2.0240001E7
				}
				cells = append(append(cells, make([]string, max(column(cell.Place)-len(cells), 0))...), value)
			}
			rows = append(rows, cells)
		}
	}
	return rows, nil
}

// column returns 0 for A7, and 27 for AB7.
func column(place string) (index int) {
	letters := strings.TrimRight(place, "0123456789")
	for _, letter := range letters[:min(len(letters), 2)] {
		index = 26*index + int(letter-'A')%26 + 1
	}
	return index - 1
}

func decodePart(archive fs.FS, name string, into any) error {
	part, err := archive.Open(name)
	if err != nil {
		return err
	}
	defer func() { _ = part.Close() }() // it was only read
	return xml.NewDecoder(io.LimitReader(part, 8*largestRoster)).Decode(into)
}
