package format

import (
	"io"
	"slices"

	"github.com/algonote/algonote/internal/message"
)

// No more values than this fit into an input.
const maxCells = maxBytes / 2

// Read reads all of r as one question. Its errors are messages that name the
// line and what was expected there.
func (l *Layout) Read(r io.Reader) (Question, error) {
	return l.read(reader{scanner: newScanner(r)})
}

// ReadCompact is Read for an answer that takes its grids from [Table.Bytes],
// which then need an eighth of the memory.
func (l *Layout) ReadCompact(r io.Reader) (Question, error) {
	return l.read(reader{scanner: newScanner(r), compact: true})
}

type reader struct {
	*scanner
	compact bool
	numbers []int
}

func (l *Layout) read(r reader) (Question, error) {
	r.numbers = make([]int, len(l.numbers))
	q := Question{Numbers: r.numbers}
	for _, p := range l.parts {
		if p.kind == line || p.kind == queries {
			if cause, expected := r.fields(p.numbers, r.numbers[p.slot:p.slot+len(p.numbers)]); cause != nil {
				return Question{}, r.fault(cause, expected)
			}
		}
		if p.kind != line {
			t, err := r.table(p)
			if err != nil {
				return Question{}, err
			}
			q.Tables = append(q.Tables, t)
		}
	}
	if err := r.end(); err != nil {
		return Question{}, err
	}
	return q, nil
}

// fields reads a line with one value for each field.
func (r reader) fields(fields []Field, values []int) (cause, expected *message.Message) {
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

func notAllowed(value int) *message.Message {
	return message.New("%d is not allowed", "%d: 허용되지 않는 값입니다", value)
}

func describe(fields []Field) *message.Message {
	first := message.Plain(fields[0].name)
	if fields[0].isConstant() {
		first = fields[0].read(nil, nil).describeAs(fields[0].name, 0)
	}
	if len(fields) == 1 {
		return first
	}
	return message.New("%v and %v", "%v, %v", first, describe(fields[1:]))
}

func (r reader) table(p *part) (Table, error) {
	if p.kind == word {
		return r.word(p)
	}
	rows, columns := p.size(r.numbers)
	if rows > maxCells/max(columns, 1) {
		return Table{}, r.fault(tooManyBytes(), message.New("a smaller size", "더 작은 크기"))
	}
	t := Table{Rows: rows, Columns: columns}
	if r.compact && !p.hasRecords() {
		t.bytes = make([]int8, rows*columns)
	} else {
		t.Cells = make([]int, rows*columns)
	}
	if p.hasRecords() {
		return t, r.records(p, t)
	}
	return t, r.grid(p, t)
}

func (r reader) records(p *part, t Table) error {
	for i := 0; i < t.Rows; i++ {
		if t.Columns == 1 && !p.cells[0].isPower {
			allowed := p.cells[0].read(r.numbers, nil)
			if i += r.plainColumn(t.Cells[i:], allowed.low, allowed.high); i == t.Rows {
				break
			}
		}
		row := t.row(i)
		cause, expected := r.fields(p.cells, row)
		if cause == nil && p.kind == edges && row[0] == row[1] {
			cause = message.New("both ends are %d", "양 끝이 모두 %d입니다", row[0])
			expected = message.New("two different nodes", "서로 다른 두 노드")
		}
		if cause != nil {
			return r.fault(cause, p.describeRecord(i+1, t.Rows, expected))
		}
	}
	return nil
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

func (r reader) grid(p *part, t Table) error {
	allowed, readRow := p.cells[0].read(r.numbers, nil), r.ints
	if p.kind == digits {
		readRow = r.digits
	}
	var values []int
	if t.bytes != nil {
		values = make([]int, t.Columns)
	}
	for i := 0; i < t.Rows && t.Columns > 0; i++ {
		if t.bytes == nil {
			values = t.row(i)[:p.width(t, i)]
		}
		cause := readRow(values)
		if cause == nil {
			cause = allowed.check(values)
		}
		if cause != nil && p.kind == list {
			return r.fault(cause, message.New("a line of %d values, each %v", "한 줄에 값 %d개(각 값은 %v)", t.Columns, allowed.describe()))
		}
		if cause != nil {
			return r.fault(cause, message.New("row %d of %d, each value %v", "%[2]d행 중 %[1]d번째 행(각 값은 %[3]v)", i+1, t.Rows, allowed.describe()))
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

func (r reader) word(p *part) (Table, error) {
	lengths := p.numbers[0].read(r.numbers, nil)
	letters, cause := r.letters(lengths.high)
	if cause == nil && !lengths.has(len(letters)) {
		cause = message.New("the word has %d letters", "단어가 %d글자입니다", len(letters))
	}
	t := tableOf(1, len(letters), func(_, c int) int { return slices.Index(p.letters, letters[c]) })
	if c := slices.Index(t.Cells, -1); cause == nil && c >= 0 {
		cause = message.New("%q, letter %d, is not allowed", "%[2]d번째 글자 %[1]q: 허용되지 않는 글자입니다", letters[c], c+1)
	}
	if cause != nil {
		return t, r.fault(cause, message.New("%s, a word of %d to %d letters from %s", "%s(%d글자 이상 %d글자 이하인 단어, 쓸 수 있는 글자는 %s)",
			p.numbers[0].name, lengths.low, lengths.high, message.Clip(string(p.letters), 64)))
	}
	r.numbers[p.slot] = len(letters)
	return t, nil
}
