package format

import (
	"slices"

	"github.com/algonote/algonote/internal/message"
)

// A Shape is one or more lines of an input. Package judge/problem documents
// each kind.
type Shape interface{ asPart() part }

type kind int

const (
	line kind = iota
	list
	array
	word
	rectangle
	digits // or letters
	triangle
	tests
	custom
	// These have a field for each column.
	records
	edges
	commands
	queries
)

// A part is a shape at its place in a layout.
type part struct {
	kind          kind
	numbers       []Field // a line's; or the count of queries or tests, or a word's length
	cells         []Field
	forms         [][]Field // the cells of each command
	rows, columns bound
	letters       []rune // what the cells are positions in
	rules
	repeated *repeated
	own      *own
	fault    error // of whoever wrote the shape

	slot  int     // of its first number in a question
	table int     // its place among a question's tables
	until *string // the line that ends its rows, if the input does not count them
}

func (p part) asPart() part { return p }

func (f Field) asPart() part {
	if f.sort != spelled {
		return part{kind: line, numbers: []Field{f}}
	}
	// A word on its own line is a table of letters, and its name stands for its length.
	p := block(word, 1, 0, Int(f.name, 0, len(f.alphabet())-1))
	p.letters, p.fault = f.alphabet(), f.validateWords()
	f.sort = integer
	p.numbers = []Field{f}
	return p
}

func (p *part) hasRecords() bool { return p.kind >= records }

// field returns that of a column. Only the earlier columns of row need be set.
func (p *part) field(row []int, column int) *Field {
	if p.kind == commands && column > 0 {
		return &p.forms[row[0]][column]
	}
	return &p.cells[min(column, len(p.cells)-1)]
}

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

// Line is values on one line.
func Line(values ...Field) Shape { return part{kind: line, numbers: values} }

// List is values of one field on one line.
func List(length any, value Field) Shape { return block(list, 1, length, value) }

// Array is a List in the form [1,2,3].
func Array(length any, value Field) Shape { return block(array, 1, length, value) }

// Rows is lines that each hold the same fields.
func Rows(count any, fields ...Field) Shape { return block(records, count, len(fields), fields...) }

// Grid is a rectangle of values.
func Grid(rows, columns any, cell Field) Shape { return block(rectangle, rows, columns, cell) }

// Digits is a Grid with no spaces.
func Digits(rows, columns any, cell Field) Shape { return block(digits, rows, columns, cell) }

// Letters is a rectangle of letters with no spaces.
func Letters(rows, columns any, name, letters string) Shape {
	sample := Word(name, 1, 1, letters)
	p := block(digits, rows, columns, Int(name, 0, len(sample.letters)-1))
	p.letters, p.fault = sample.letters, sample.validateWords()
	return p
}

// Triangle is rows of one value, two values and so on.
func Triangle(rows any, cell Field) Shape { return block(triangle, rows, rows, cell) }

// Edges is Rows that start with two different nodes.
func Edges(count, nodes any, fields ...Field) Shape {
	return block(edges, count, 2+len(fields), append([]Field{Int("u", 1, nodes), Int("v", 1, nodes)}, fields...)...)
}

// A Command is a first word and the fields that follow it.
type Command struct {
	Name   string
	Fields []Field
}

// Commands is lines that each hold one of the commands. Its table has a column
// for the name and one for each field, which commands share if they name it alike.
func Commands(count any, all ...Command) Shape {
	var names []string
	columns, places := make([]Field, 1), make([][]int, len(all))
	for i, command := range all {
		names = append(names, command.Name)
		column := 0
		for _, f := range command.Fields {
			for column++; column < len(columns) && (columns[column].name != f.name || columns[column].sort != f.sort); {
				column++
			}
			if column == len(columns) {
				columns = append(columns, Field{name: f.name, sort: f.sort, absent: true})
			}
			places[i] = append(places[i], column)
		}
	}
	columns[0] = OneOf("command", names...)
	p := block(commands, count, len(columns), columns...)
	for i, command := range all {
		form := slices.Clone(columns)
		for j, f := range command.Fields {
			form[places[i][j]] = f
		}
		p.forms = append(p.forms, form)
	}
	return p
}

// Queries is a count and then that many Rows, each a question of its own. It is
// Tests of one line, in a form that is quick to read by the million.
func Queries(count Field, fields ...Field) Shape {
	if count.until != nil || !areIntegers(fields) {
		return Tests(count, Line(fields...))
	}
	p := block(queries, 0, len(fields), fields...)
	p.numbers = []Field{count}
	return p
}

func (p *part) validate() error {
	isText := func(f Field) bool { return f.spaced }
	if p.fault != nil {
		return p.fault
	}
	for _, fields := range append([][]Field{p.numbers, p.cells}, p.forms...) {
		fields = slices.DeleteFunc(slices.Clone(fields), func(f Field) bool { return f.absent })
		if at := slices.IndexFunc(fields, isText); at >= 0 && (at < len(fields)-1 || p.kind == list || p.kind == rectangle || p.kind == triangle) {
			return message.New("%s: a Text must be the last value of its line", "%s: Text는 줄의 마지막 값이어야 합니다", fields[at].name)
		}
	}
	switch {
	case p.kind == line && len(p.numbers) == 0, p.kind == queries && len(p.cells) == 0, p.kind == records && len(p.cells) == 0:
		return message.New("a line must hold at least one value", "한 줄에는 값이 하나 이상 있어야 합니다")
	case (p.kind == array || p.kind == digits || p.kind == custom) && !areIntegers(p.cells), (p.kind == queries || p.kind == tests) && !areIntegers(p.numbers):
		return message.New("%s must be an Int", "%s: Int여야 합니다", slices.Concat(p.numbers, p.cells)[0].name)
	case p.kind == digits && p.letters == nil && (!p.cells[0].isConstant() || p.cells[0].low.constant < 0 || p.cells[0].high.constant > 9):
		return message.New("%s: digits run from 0 to 9 at most", "%s: 붙여 쓰는 값은 0 이상 9 이하여야 합니다", p.cells[0].name)
	}
	return nil
}
