package format

import (
	"bytes"
	"cmp"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/algonote/algonote/internal/message"
)

// No more values than this fit into an input.
const maxCells = maxBytes / 2

// Read reads all of r as one question. Its errors are messages that name the
// line and what was expected there.
func (l *Layout) Read(r io.Reader) (Question, error) {
	return l.read(reader{scanner: newScanner(r)})
}

// ReadCompact is Read for an answer that takes its grids from [Table.Bytes], which then
// need an eighth of the memory, and its words as strings: equal words need not be equal cells.
func (l *Layout) ReadCompact(r io.Reader) (Question, error) {
	return l.read(reader{scanner: newScanner(r), compact: true})
}

type reader struct {
	*scanner
	compact bool
	numbers []int
	known   *lexicon

	measured *part // the last part with words, whose rows have at most longest letters
	longest  int
}

// matches reports whether equal words of p must be equal cells.
func (r *reader) matches(p *part) bool { return !r.compact || p.hasRules() }

func (l *Layout) read(r reader) (q Question, err error) {
	switch r.known = newLexicon(); {
	case l.own != nil:
		return l.own.read(r)
	case l.repeated != nil:
		q, err = l.repeated.read(r)
	default:
		q, err = l.readParts(r)
	}
	if err == nil {
		err = r.end()
	}
	if err != nil {
		return Question{}, err
	}
	return q, nil
}

func (l *Layout) readParts(r reader) (Question, error) {
	r.numbers = make([]int, len(l.numbers))
	q := Question{Numbers: r.numbers, known: r.known}
	for _, p := range l.parts {
		if p.hasLine() {
			if cause, expected := r.record(p.lineAsRow(), r.numbers[p.slot:p.slot+len(p.numbers)]); cause != nil {
				return q, r.fault(cause, expected)
			}
		}
		if p.kind == line {
			continue
		}
		var lines []int32 // of the rows, where a rule may have to name one
		t, err := r.table(l, p, func() {
			if p.hasRules() {
				lines = append(lines, int32(r.line))
			}
		})
		if err != nil {
			return q, err
		}
		if row, cause := p.breach(q, t); cause != nil {
			return q, message.New("line %d: %v", "%d번째 줄: %v", append(lines, int32(r.line))[max(row, 0)], cause)
		}
		q.Tables = append(q.Tables, t)
	}
	return q, nil
}

// record reads a line with one value for each of p's columns.
func (r *reader) record(p *part, row []int) (cause, expected *message.Message) {
	if areIntegers(p.cells) {
		return r.fields(p.cells, row)
	}
	return r.mixed(p, row)
}

// fields reads a line with one integer for each field.
func (r *reader) fields(fields []Field, values []int) (cause, expected *message.Message) {
	if cause := r.ints(values); cause != nil {
		return cause, describe(fields)
	}
	for i, value := range values {
		if allowed := fields[i].read(r.numbers, values); !allowed.has(value) {
			return notAllowed(value), allowed.describeAs(fields[i].name, value)
		}
	}
	return nil, nil
}

// mixed reads a line that has words among its values.
func (r *reader) mixed(p *part, row []int) (cause, expected *message.Message) {
	if r.measured != p {
		r.measured, r.longest = p, r.longestWords(p, len(row))
	}
	if r.expect(len(row) + r.longest); r.plainRow(p, row) {
		return nil, nil
	}
	line, cause := r.nextLine()
	if len(line) == 0 {
		return cmp.Or(cause, endsTooSoon()), describe(p.cells[:len(p.cells)-p.formColumns()])
	}
	for c := range row {
		f := p.field(row, c)
		if f.absent {
			continue
		}
		word, rest := cutWord(line)
		if f.spaced {
			word, rest = []byte(plainSpaces(line)), nil
		}
		allowed := f.read(r.numbers, row)
		if row[c], cause = r.value(f, word, allowed); cause != nil {
			return cause, f.describe(allowed, row[c])
		}
		line = rest
	}
	if extra, _ := cutWord(line); len(extra) > 0 {
		return isExtra(string(extra)), message.New("the end of the line", "없음(줄의 끝)")
	}
	return nil, nil
}

// plainRow is the quick way through the usual line of mixed: whole in the buffer,
// valid, in ASCII, with single spaces and no sign. It leaves any other line alone.
func (r *reader) plainRow(p *part, row []int) bool {
	text, at := r.unread, 0
	for c := range row {
		f := p.field(row, c)
		if f.absent {
			continue
		}
		start, allowed, isValid := at, f.read(r.numbers, row), false
		switch f.sort {
		case spelled:
			for isLetter := f.isLetter; at < len(text) && text[at] < utf8.RuneSelf && isLetter[text[at]]; {
				at++
			}
			isValid = allowed.has(at - start)
		case chosen:
			at += plainLetters(text[at:])
			row[c] = slices.Index(f.choices, string(text[start:at]))
			isValid = row[c] >= 0
		case integer:
			for row[c] = 0; at < len(text) && text[at]-'0' <= 9; at++ {
				row[c] = 10*row[c] + int(text[at]-'0')
			}
			isValid = at-start <= 18 && allowed.has(row[c])
		}
		if !isValid || at == start || at == len(text) || text[at] > ' ' || f.spaced && text[at] == ' ' {
			return false
		}
		if f.sort == spelled {
			row[c] = r.known.numberOfRead(text[start:at], r.matches(p))
		}
		if text[at] == ' ' {
			at++
		}
	}
	return r.takePlainLine(at)
}

// formColumns is how many of the last columns depend on the command.
func (p *part) formColumns() int {
	if p.kind == commands {
		return len(p.cells) - 1
	}
	return 0
}

// longestWords is no less than the number of letters that a row of p may have.
func (r *reader) longestWords(p *part, columns int) (letters int) {
	for _, fields := range append([][]Field{p.cells}, p.forms...) {
		for i := range fields {
			if f := &fields[i]; f.sort == spelled && !f.absent {
				letters += min(f.read(r.numbers, make([]int, len(fields))).high, maxCells)
			}
		}
	}
	return min(letters, maxCells) * max(columns/len(p.cells), 1)
}

func (r *reader) value(f *Field, word []byte, allowed span) (value int, cause *message.Message) {
	switch {
	case len(word) == 0:
		return 0, message.New("a value is missing", "값이 모자랍니다")
	case f.sort == spelled:
		text, cause := f.asTyped(string(word), allowed)
		return r.known.number(text), cause
	case f.sort == chosen:
		if value = slices.Index(f.choices, string(word)); value < 0 {
			cause = message.New("%q is not allowed", "%q: 허용되지 않는 값입니다", message.Clip(string(word), 24))
		}
		return value, cause
	}
	if value, cause = parseInt(word); cause == nil && !allowed.has(value) {
		cause = notAllowed(value)
	}
	return value, cause
}

// more reports whether another of what count counts follows the first few, and
// takes the ending if not.
func (r *reader) more(count *Field, few int) (bool, error) {
	r.expect(maxCells) // the line has its own limit when it is read
	line, _, cause := r.peek()
	counts, ending := count.read(r.numbers, nil), message.New("the line %q", "끝을 알리는 줄 %q", *count.until)
	if *count.until == "" {
		ending = message.New("the end of the input", "없음(입력의 끝)")
	}
	ends := len(line) == 0 || len(line) < 1000 && strings.Join(strings.FieldsFunc(strings.Map(narrow, string(line)), isGap), " ") == strings.Map(narrow, *count.until)
	switch {
	case cause == nil && !ends && few < counts.high:
		return true, nil
	case cause != nil:
	case !ends:
		cause = message.New("%s passes %d", "%s의 최댓값(%d)을 넘습니다", count.name, counts.high)
	case len(line) == 0 && *count.until != "":
		cause = endsTooSoon()
	case !counts.has(few):
		cause, ending = message.New("%s is %d", "%s의 값이 %d입니다", count.name, few), counts.describeAs(count.name, few)
	}
	if r.nextLine(); cause != nil {
		return false, r.fault(cause, ending)
	}
	if len(line) == 0 {
		r.line-- // the end is no line
	}
	return false, nil
}

func notAllowed(value int) *message.Message {
	return message.New("%d is not allowed", "%d: 허용되지 않는 값입니다", value)
}

// describe says what a value must be, instead of v.
func (f *Field) describe(allowed span, v int) *message.Message {
	if f.sort != integer {
		return f.describeWord(allowed)
	}
	return allowed.describeAs(f.name, v)
}

func describe(fields []Field) *message.Message {
	first := message.Plain(fields[0].name)
	if fields[0].isConstant() {
		first = fields[0].describe(fields[0].read(nil, nil), 0)
	}
	if len(fields) == 1 {
		return first
	}
	return message.New("%v and %v", "%v, %v", first, describe(fields[1:]))
}

// table calls took after each row, if p has rules.
func (r *reader) table(l *Layout, p *part, took func()) (Table, error) {
	switch {
	case p.kind == word:
		return r.word(p)
	case p.until != nil:
		return r.recordsUntil(p, &l.numbers[p.rows.uses[0]], took)
	}
	rows, columns := p.size(r.numbers)
	if rows > maxCells/max(columns, 1) {
		return Table{}, r.fault(tooManyBytes(), message.New("a smaller size", "더 작은 크기"))
	}
	t := Table{Rows: rows, Columns: columns}
	if r.compact && !p.hasRecords() && !p.hasRules() {
		t.bytes = make([]int8, rows*columns)
	} else {
		t.Cells = make([]int, rows*columns)
	}
	if p.hasRecords() {
		return t, r.records(p, t, took)
	}
	return t, r.grid(p, t, took)
}

func (r *reader) records(p *part, t Table, took func()) error {
	isPlain := areIntegers(p.cells) && p.kind != edges && !p.hasRules()
	isColumn := isPlain && t.Columns == 1 && !p.cells[0].isPower
	words := 0
	for _, f := range p.cells {
		if f.sort == spelled && !f.absent {
			words += t.Rows
		}
	}
	r.known.reserve(words, r.matches(p))
	for i := 0; i < t.Rows; i++ {
		if isColumn {
			allowed := p.cells[0].read(r.numbers, nil)
			if i += r.plainColumn(t.Cells[i:], allowed.low, allowed.high); i == t.Rows {
				break
			}
		}
		var cause, expected *message.Message
		if isPlain {
			cause, expected = r.fields(p.cells, t.row(i))
		} else {
			cause, expected = r.row(p, t.row(i))
			took()
		}
		if cause != nil {
			return r.fault(cause, p.describeRecord(i+1, t.Rows, expected))
		}
	}
	return nil
}

func (r *reader) recordsUntil(p *part, count *Field, took func()) (Table, error) {
	t, slot := Table{Columns: len(p.cells)}, p.rows.uses[0]
	for r.numbers[slot] = count.read(r.numbers, nil).high; ; t.Rows++ {
		if more, err := r.more(count, t.Rows); !more {
			r.numbers[slot] = t.Rows
			return t, err
		}
		t.Cells = append(t.Cells, make([]int, t.Columns)...)
		if cause, expected := r.row(p, t.row(t.Rows)); cause != nil {
			return t, r.fault(cause, expected)
		}
		took()
	}
}

func (r *reader) row(p *part, row []int) (cause, expected *message.Message) {
	if cause, expected = r.record(p, row); cause == nil && p.kind == edges && row[0] == row[1] {
		return message.New("both ends are %d", "양 끝이 모두 %d입니다", row[0]), message.New("two different nodes", "서로 다른 두 노드")
	}
	return cause, expected
}

func (p *part) describeRecord(nth, count int, expected *message.Message) *message.Message {
	switch p.kind {
	case queries:
		return message.New("query %d of %d: %v", "질의 %[2]d개 중 %[1]d번째의 %[3]v", nth, count, expected)
	case edges:
		return message.New("edge %d of %d: %v", "간선 %[2]d개 중 %[1]d번째의 %[3]v", nth, count, expected)
	}
	return message.New("row %d of %d: %v", "%[2]d행 중 %[1]d번째 행의 %[3]v", nth, count, expected)
}

func (r *reader) grid(p *part, t Table, took func()) error {
	allowed, readRow := p.cells[0].read(r.numbers, nil), r.ints
	each := allowed.describe
	switch {
	case p.letters != nil:
		readRow = func(values []int) *message.Message { return r.letters(p.letters, values) }
		each = func() *message.Message {
			return message.New("a letter from %s", "%s 중 한 글자", message.Clip(string(p.letters), 64))
		}
	case p.kind == digits:
		readRow = r.digits
	case p.kind == array:
		readRow = r.array
	case p.cells[0].sort != integer:
		readRow = func(values []int) *message.Message {
			cause, _ := r.mixed(p, values)
			return cause
		}
		each = func() *message.Message { return p.cells[0].describeWord(allowed) }
	}
	var values []int
	if t.bytes != nil {
		values = make([]int, t.Columns)
	}
	for i := 0; i < t.Rows && (t.Columns > 0 || p.kind == array); i++ {
		if t.bytes == nil {
			values = t.row(i)[:p.width(t, i)]
		}
		cause := readRow(values)
		if cause == nil && p.cells[0].sort == integer {
			cause = allowed.check(values)
		}
		switch {
		case cause == nil:
			took()
		case p.kind == list:
			return r.fault(cause, message.New("a line of %d values, each %v", "한 줄에 값 %d개(각 값은 %v)", t.Columns, each()))
		case p.kind == array:
			return r.fault(cause, message.New("%d values in the form [1,2,3], each %v", "[1,2,3] 꼴로 쓴 값 %d개(각 값은 %v)", t.Columns, each()))
		default:
			return r.fault(cause, message.New("row %d of %d, each value %v", "%[2]d행 중 %[1]d번째 행(각 값은 %[3]v)", i+1, t.Rows, each()))
		}
		if t.bytes != nil {
			row := t.bytes[i*t.Columns:][:len(values)]
			for c, value := range values {
				row[c] = int8(value)
			}
		}
	}
	return nil
}

func (s span) check(values []int) *message.Message {
	for c, v := range values {
		if (v < s.low || v > s.high || s.base != 0) && !s.has(v) {
			return message.New("%d in column %d is not allowed", "%[2]d번째 값 %[1]d: 허용되지 않는 값입니다", v, c+1)
		}
	}
	return nil
}

// letters reads a row of a grid, with or without spaces between its letters.
func (r *reader) letters(alphabet []rune, values []int) *message.Message {
	r.expect(len(values))
	words, cause := r.words()
	if len(words) == 0 {
		return cmp.Or(cause, endsTooSoon())
	}
	row := []rune(strings.Join(words, ""))
	for c, letter := range row[:min(len(row), len(values))] {
		if values[c] = slices.Index(alphabet, letter); values[c] < 0 {
			return strayLetter(letter, c+1)
		}
	}
	if len(row) != len(values) {
		return message.New("the row has %d letters, not %d", "글자가 %[2]d개여야 하는데 %[1]d개입니다", len(row), len(values))
	}
	return nil
}

// word reads a Word or a Text that has a line of its own.
func (r *reader) word(p *part) (Table, error) {
	f := &p.numbers[0]
	lengths := f.read(r.numbers, nil)
	r.expect(lengths.high)
	line, cause := r.nextLine()
	text := plainSpaces(line)
	switch _, rest := cutWord(line); {
	case len(line) == 0:
		cause = cmp.Or(cause, endsTooSoon())
	case len(rest) > 0 && !f.spaced:
		words := len(bytes.FieldsFunc(line, isGap))
		cause = message.New("the line has %d words, not 1", "한 줄에 단어가 1개여야 하는데 %d개입니다", words)
	default:
		text, cause = f.asTyped(text, lengths)
	}
	if cause != nil {
		return Table{}, r.fault(cause, f.describeWord(lengths))
	}
	r.numbers[p.slot] = utf8.RuneCountInString(text)
	if r.compact {
		return Table{Rows: 1, Columns: r.numbers[p.slot], text: text}, nil
	}
	var asciiPositions [utf8.RuneSelf]int
	for letter := range asciiPositions {
		asciiPositions[letter] = slices.Index(p.letters, rune(letter))
	}
	positions := make([]int, 0, len(text))
	for _, letter := range text {
		if letter < utf8.RuneSelf {
			positions = append(positions, asciiPositions[letter])
		} else {
			positions = append(positions, slices.Index(p.letters, letter))
		}
	}
	return Table{Rows: 1, Columns: len(positions), Cells: positions}, nil
}
