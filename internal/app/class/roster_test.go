package class

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestARosterIsReadAsSpreadsheetsSaveIt(t *testing.T) {
	const sheet = `<worksheet><sheetData>
		<row><c r="B1" t="s"><v>0</v></c><c r="D1" t="inlineStr"><is><t>성명</t></is></c></row>
		<row><c r="B2"><v>2.805E3</v></c><c r="C2" s="1"/><c r="D2" t="s"><v>1</v></c></row></sheetData></worksheet>`
	for form, content := range map[string]string{
		"plain":            "학번,이름\n2805,김하나\n",
		"Excel's UTF-8":    "\uFEFF\"학번\",\"이름\"\r\n2805,김하나\r\n,\r\n",
		"CP949":            "\xc7\xd0\xb9\xf8,\xc0\xcc\xb8\xa7\r\n2805,\xb1\xe8\xc7\xcf\xb3\xaa\r\n",
		"Unicode text":     "\xff\xfeI\x00D\x00\t\x00N\x00a\x00m\x00e\x00\r\x00\n\x002\x008\x000\x005\x00\t\x00\x40\xae\x58\xd5\x98\xb0",
		"semicolons":       "Student ID;Name;Score\n2805;김하나;1,5\n",
		"title and others": "2학년 8반 명렬표,,,\n\nNo,성 명,학과,학번\r1, " + splitName + " ,컴퓨터공학과,２８０５\r",
		"thousands":        "학번,이름\n\"2,805\",김하나\n",
		"decimals":         "학번,이름\n2805.0,김하나\n",
		"exponent":         "학번,이름\n2.805E+03,김하나\n",
		"no headings":      "2805,김하나\n",
		"one column":       "2805 김하나\n",
		"workbook": zipOf(t, "xl/worksheets/sheet1.xml", sheet, "xl/worksheets/sheet2.xml", "<worksheet/>",
			"xl/sharedStrings.xml", "<sst><si><t>학번</t></si><si><r><t>김</t></r><r><t>하나</t></r></si></sst>"),
	} {
		roster, err := ReadRoster(write(t, filepath.Join(t.TempDir(), "명단"), content))
		if err != nil || len(roster) != 1 || roster[0].name != "2805 김하나" || strings.Join(roster[0].keys, " ") != "2805 김하나" {
			t.Errorf("%s: %+v, %v", form, roster, err)
		}
	}
	for content, cause := range map[string]string{
		"":                                   "names no student",
		"학번,이름\n2.02412E+11,김하나\n":           "rounded",
		"가,나,다\n1,2,3\n":                     "headed Name or ID",
		"\xd0\xcf\x11\xe0\x00\x00":           "save it as",
		strings.Repeat("가", largestRoster/2): "at most 4 MB",
		zipOf(t, "xl/worksheets/sheet1.xml", sheet, "xl/worksheets/sheet2.xml", sheet): "several sheets",
	} {
		if _, err := ReadRoster(write(t, filepath.Join(t.TempDir(), "명단"), content)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
