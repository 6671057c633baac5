package class

import (
	"encoding/csv"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/text"
)

const largestRoster = 4 << 20

// A Roster lists the students of a class, in the teacher's order.
type Roster []member

type member struct {
	name  string
	keys  []string // any of them in a path names the student
	group string   // such as 1반, which only tells namesakes apart
}

const (
	nameHeading   = `^(학생)?(이름|성명)$|^학생명?$|^수강생명?$|^(student|full)?name$|^student$`
	familyHeading = `^성$|^(last|family|sur)name$`
	givenHeading  = `^(first|given)name$`
	idHeading     = `^(학번|학생번호|번호|아이디|이메일(주소)?|username|email(address)?|(student|sisuser|sislogin|user)?(id|number|idnumber))$`
	groupHeading  = `^(반|분반|학급)$`
)

// ReadRoster reads a spreadsheet's .xlsx, .csv or .txt file.
func ReadRoster(path string) (Roster, error) {
	rows, err := readTable(path)
	if err != nil {
		return nil, message.New("cannot read the roster %s: %v", "명단(%s)을 읽을 수 없습니다: %v", path, err)
	}
	for _, row := range rows {
		for i, cell := range row {
			row[i] = asDigits(strings.Join(strings.Fields(norm.NFKC.String(cell)), " "))
		}
	}
	roster := membersOf(rows)
	if len(roster) == 0 {
		return nil, message.New("the roster %s names no student: it needs a column headed Name or ID (이름, 학번)",
			"명단(%s)에서 학생을 찾지 못했습니다. 제목이 「이름」이나 「학번」인 열이 있어야 합니다", path)
	}
	if at := slices.IndexFunc(roster, func(m member) bool { return patterns().rounded.MatchString(m.name) }); at >= 0 {
		return nil, message.New("the spreadsheet rounded a number of the roster (%s); save it as .xlsx",
			"명단의 학번이 반올림된 채 저장되었습니다(%s). .xlsx로 저장해 주세요", roster[at].name)
	}
	return roster, nil
}

// asDigits undoes a spreadsheet's format for a whole number, unless that dropped digits.
func asDigits(cell string) string {
	m := patterns().formatted.FindStringSubmatch(cell)
	if m == nil || m[4] != "" && strings.TrimLeft(m[4], "0") != strconv.Itoa(len(m[3])) {
		return cell
	}
	return strings.NewReplacer(",", "", ".", "", " ", "").Replace(m[1]) + m[2] + m[3]
}

func readTable(path string) ([][]string, error) {
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > largestRoster) {
		return nil, message.New("it must be a file of at most %d MB", "%d MB 이하의 파일이어야 합니다", largestRoster>>20)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(string(content), "PK\x03\x04") {
		return readWorkbook(content)
	}
	table := strings.ReplaceAll(text.Decode(content), "\r", "\n")
	if strings.ContainsRune(table, 0) || strings.HasPrefix(table, "<") {
		return nil, message.New("save it as .xlsx or .csv", ".xlsx나 .csv 형식으로 저장해 주세요")
	}
	reader := csv.NewReader(strings.NewReader(table))
	reader.FieldsPerRecord, reader.LazyQuotes = -1, true
	// The separator follows the spreadsheet's locale and format.
	for _, separator := range ";\t" {
		if 2*strings.Count(table, string(separator)) > strings.Count(table, string(reader.Comma)) {
			reader.Comma = separator
		}
	}
	return reader.ReadAll()
}

// membersOf reads the rows under the headings. A list with no headings may have a number and a name on each row.
func membersOf(rows [][]string) (roster Roster) {
	name, id, family, given, group := regexp.MustCompile(nameHeading), regexp.MustCompile(idHeading),
		regexp.MustCompile(familyHeading), regexp.MustCompile(givenHeading), regexp.MustCompile(groupHeading)
	isHeadings := func(row []string) bool {
		return slices.ContainsFunc(row, func(cell string) bool { return name.MatchString(keyOf(cell)) || id.MatchString(keyOf(cell)) })
	}
	at := slices.IndexFunc(rows, isHeadings)
	for _, row := range rows[at+1:] {
		under := func(heading *regexp.Regexp) (cells []string) {
			for i, cell := range row {
				if cell != "" && i < len(rows[at]) && heading.MatchString(keyOf(rows[at][i])) {
					cells = append(cells, cell)
				}
			}
			return cells
		}
		var m member
		if at < 0 {
			cells := slices.DeleteFunc(row, func(cell string) bool { return cell == "" })
			if len(cells) > 2 {
				return nil
			}
			if number, rest, _ := strings.Cut(strings.Join(cells, " "), " "); isNumber(number) {
				cells = []string{number, rest}
			}
			m.add(cells...)
		} else if !isHeadings(row) { // a printed list repeats them
			m.add(under(id)...)
			if parts := slices.Concat(under(family), under(given), under(name)); len(under(family)) > 0 && len(parts) == 2 {
				m.add(parts[0] + " " + parts[1])
				m.keys = append(m.keys, keyOf(parts[1]+parts[0]))
			} else {
				m.add(under(name)...)
			}
			if groups := under(group); len(groups) > 0 {
				m.group = strings.TrimSuffix(groups[0], "반") + "반"
				m.name = m.group + " " + m.name
			}
		}
		if len(m.keys) > 0 {
			roster = append(roster, m)
		}
	}
	return roster
}

func (m *member) add(cells ...string) {
	for _, cell := range cells {
		cell = strings.TrimPrefix(cell, "'")
		user, _, isAddress := strings.Cut(cell, "@")
		// A number of one or two digits stands in too many paths to name anyone.
		if key := keyOf(user); len(key) > 2 || key != "" && !isNumber(key) {
			m.keys = append(m.keys, key)
		}
		if !isAddress || m.name == "" {
			m.name = strings.TrimSpace(m.name + " " + cell)
		}
	}
}

// named returns the members that a path names best, and takes the words of one
// who is alone. A student's number may also be a problem's.
func (r Roster) named(w *wording, isProblem func(string) bool) (best []int) {
	spans, isSure := make([][]span, len(r)), make([]bool, len(r))
	for i, m := range r {
		for _, key := range m.keys {
			found := w.find(key)
			if len(found) > 0 && isProblem(key) {
				found = found[:1]
			} else if len(found) > 0 {
				isSure[i] = true
			}
			spans[i] = append(spans[i], found...)
		}
		if len(spans[i]) > 0 && m.group != "" {
			spans[i] = append(spans[i], w.find(keyOf(m.group))...)
		}
	}
	covers := func(a, b []span) bool {
		return !slices.ContainsFunc(b, func(s span) bool { return !slices.ContainsFunc(a, s.within) })
	}
	hasOtherName := slices.ContainsFunc(words(w.rest()), func(x word) bool { return !isNumber(x.text) && x.text != "반" && x.text != "번" })
	for i, own := range spans {
		isBettered := slices.ContainsFunc(spans, func(other []span) bool { return covers(other, own) && !covers(own, other) })
		if len(own) > 0 && !isBettered && (isSure[i] || !hasOtherName && !slices.Contains(isSure, true)) {
			best = append(best, i)
		}
	}
	if len(best) == 1 {
		w.take(spans[best[0]]...)
	}
	return best
}
