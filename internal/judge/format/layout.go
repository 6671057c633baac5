package format

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// A Shape is one or more lines of an input. Package judge/problem documents
// each kind.
type Shape interface{ asPart() part }

type kind int

const (
	line kind = iota
	list
	word
	rectangle
	digits
	triangle
	// These have a field for each column.
	records
	edges
	queries
)

type part struct {
	kind          kind
	numbers       []Field // a line's; or the count of queries, or a word's length
	cells         []Field
	rows, columns bound
	letters       []rune

	slot  int // of its first number in a question
	table int // its place among a question's tables
}

func (p part) asPart() part  { return p }
func (f Field) asPart() part { return part{kind: line, numbers: []Field{f}} }

func (p *part) hasRecords() bool { return p.kind >= records }

func (p *part) cell(column int) *Field { return &p.cells[min(column, len(p.cells)-1)] }

// width is how many values row r of t has in the input.
func (p *part) width(t Table, r int) int {
	if p.kind == triangle {
		return r + 1
	}
	return t.Columns
}

func (p *part) size(numbers []int) (rows, columns int) {
	return max(p.rows.at(numbers, nil), 0), max(p.columns.at(numbers, nil), 0)
}

func block(k kind, rows, columns any, cells ...Field) part {
	return part{kind: k, cells: cells, rows: boundOf(rows), columns: boundOf(columns)}
}

// Line is numbers on one line.
func Line(numbers ...Field) Shape { return part{kind: line, numbers: numbers} }

// List is values on one line.
func List(length any, value Field) Shape { return block(list, 1, length, value) }

// Rows is lines that each hold the same fields.
func Rows(count any, fields ...Field) Shape { return block(records, count, len(fields), fields...) }

// Grid is a rectangle of values.
func Grid(rows, columns any, cell Field) Shape { return block(rectangle, rows, columns, cell) }

// Digits is a Grid with no spaces.
func Digits(rows, columns any, cell Field) Shape { return block(digits, rows, columns, cell) }

// Triangle is rows of one value, two values and so on.
func Triangle(rows any, cell Field) Shape { return block(triangle, rows, rows, cell) }

// Edges is Rows that start with two different nodes.
func Edges(count, nodes any, fields ...Field) Shape {
	return block(edges, count, 2+len(fields), append([]Field{Int("u", 1, nodes), Int("v", 1, nodes)}, fields...)...)
}

// Word is a line of letters.
func Word(name string, shortest, longest any, letters string) Shape {
	p := block(word, 1, 0, Int(name, 0, len([]rune(letters))-1))
	p.numbers, p.letters = []Field{Int(name, shortest, longest)}, []rune(letters)
	return p
}

// WordReads is [Field.Reads] for the length of a [Word].
func WordReads(word Shape, shortest, longest int) Shape {
	p := word.asPart()
	p.numbers = []Field{p.numbers[0].Reads(shortest, longest)}
	return p
}

// Queries is a count and then that many Rows, each a question of its own.
func Queries(count Field, fields ...Field) Shape {
	p := block(queries, 0, len(fields), fields...)
	p.numbers = []Field{count}
	return p
}

// A Layout is the whole format of an input.
type Layout struct {
	parts   []*part
	numbers []Field // by slot
	tables  []*part
}

// Compose returns the layout of these shapes, one after another. The error is
// for whoever wrote them.
func Compose(shapes []Shape) (*Layout, error) {
	if len(shapes) == 0 || slices.Contains(shapes, nil) {
		return nil, message.New("Input must list the shapes of the input", "Input에 입력의 모양을 적어야 합니다")
	}
	l := new(Layout)
	for _, shape := range shapes {
		p := shape.asPart()
		if p.kind == queries && len(shapes) > 1 {
			return nil, message.New("Queries must be the whole input", "Queries는 다른 모양과 함께 쓸 수 없습니다")
		}
		if err := l.add(&p); err != nil {
			return nil, err
		}
	}
	return l, nil
}

func (l *Layout) add(p *part) error {
	p.slot, p.table, p.cells = len(l.numbers), len(l.tables), slices.Clone(p.cells)
	for _, number := range p.numbers {
		if slices.ContainsFunc(l.numbers, func(f Field) bool { return f.name == number.name }) {
			return message.New("two values have the name %q", "이름이 %q인 값이 둘입니다", number.name)
		}
		if err := number.compile(scope{numbers: l.numbers}); err != nil {
			return err
		}
		l.numbers = append(l.numbers, number)
	}
	p.numbers = l.numbers[p.slot:]
	l.parts = append(l.parts, p)
	if err := p.validate(); err != nil || p.kind == line {
		return err
	}

	names := scope{numbers: l.numbers}
	for _, length := range []*bound{&p.rows, &p.columns} {
		if err := length.compile(names); err != nil {
			return err
		}
	}
	own := bound{formula: func(numbers, _ []int) int { return numbers[p.slot] }, uses: []int{p.slot}, isName: true}
	switch p.kind {
	case word:
		p.columns = own
	case queries:
		p.rows = own
	}
	for c := range p.cells {
		if names.row = p.cells[:c]; p.kind == edges && c < 2 {
			names.row = nil // the number of nodes may itself be called u
		}
		if err := p.cells[c].compile(names); err != nil {
			return err
		}
	}
	l.tables = append(l.tables, p)
	return nil
}

func (p *part) validate() error {
	switch {
	case p.kind == line && len(p.numbers) == 0, p.kind != line && len(p.cells) == 0:
		return message.New("a line must hold at least one Int", "한 줄에는 Int가 하나 이상 있어야 합니다")
	case p.kind == word && (len(p.letters) == 0 || strings.ContainsFunc(string(p.letters), isGap)):
		return message.New("%s: a word needs letters, and a space is none", "%s: 단어에 쓸 글자를 공백 없이 적어야 합니다", p.numbers[0].name)
	case p.kind == word && p.numbers[0].low.formula == nil && p.numbers[0].low.constant < 1:
		return message.New("%s: a word must have at least one letter", "%s: 단어의 길이는 1 이상이어야 합니다", p.numbers[0].name)
	case p.kind == digits && (!p.cells[0].isConstant() || p.cells[0].low.constant < 0 || p.cells[0].high.constant > 9):
		return message.New("%s: digits run from 0 to 9 at most", "%s: 붙여 쓰는 값은 0 이상 9 이하여야 합니다", p.cells[0].name)
	}
	return nil
}

// isLength reports whether the number in slot is by itself the length of a table.
func (l *Layout) isLength(slot int) bool {
	return slices.ContainsFunc(l.tables, func(p *part) bool { return p.rows.is(slot) || p.columns.is(slot) })
}

// isSize reports whether the number in slot has a say in how long the input is,
// or counts the nodes of a graph.
func (l *Layout) isSize(slot int) bool {
	return slices.ContainsFunc(l.tables, func(p *part) bool {
		return slices.Contains(p.rows.uses, slot) || slices.Contains(p.columns.uses, slot) ||
			p.kind == edges && p.cells[0].high.is(slot)
	})
}

// HasQueries reports whether the input is made of Queries.
func (l *Layout) HasQueries() bool { return l.parts[0].kind == queries }

// Split returns a question for each query of q, or else q alone.
func (l *Layout) Split(q Question) []Question {
	if !l.HasQueries() {
		return []Question{q}
	}
	t := q.Tables[0]
	each := make([]Question, t.Rows)
	for r := range each {
		each[r] = Question{[]int{1}, []Table{{Rows: 1, Columns: t.Columns, Cells: t.row(r)}}}
	}
	return each
}
