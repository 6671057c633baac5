package format

import (
	"slices"

	"github.com/algonote/algonote/internal/message"
)

// A Layout is the whole format of an input.
type Layout struct {
	parts   []*part
	numbers []Field // by slot
	tables  []*part

	// At most one is set, by a shape that is the whole input.
	repeated *repeated
	own      *own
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
		if name := map[kind]string{queries: "Queries", tests: "Tests", custom: "Custom"}[p.kind]; name != "" && len(shapes) > 1 {
			return nil, message.New("%s must be the whole input", "%s: 다른 모양과 함께 쓸 수 없습니다", name)
		}
		if err := l.add(&p); err != nil {
			return nil, err
		}
	}
	return l, l.linkEndings()
}

func (l *Layout) add(p *part) error {
	if err := p.validate(); err != nil {
		return err
	}
	p.slot, p.table, p.cells, p.forms = len(l.numbers), len(l.tables), slices.Clone(p.cells), slices.Clone(p.forms)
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
	switch p.kind {
	case line:
		return nil
	case tests:
		l.repeated = new(*p.repeated)
		return l.repeated.compose(&l.numbers[0])
	case custom:
		l.own = new(*p.own)
		return l.own.size.compile(scope{})
	}
	l.tables = append(l.tables, p)
	return p.compile(l.numbers)
}

func (p *part) compile(numbers []Field) error {
	names := scope{numbers: numbers}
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
	for i := range p.forms {
		p.forms[i] = slices.Clone(p.forms[i])
	}
	for _, fields := range append([][]Field{p.cells}, p.forms...) {
		for c := range fields {
			if names.row = fields[:c]; p.kind == edges && c < 2 {
				names.row = nil // the number of nodes may itself be called u
			}
			if fields[c].until != nil {
				return misplacedUntil(&fields[c])
			}
			if err := fields[c].compile(names); err != nil {
				return err
			}
		}
	}
	return p.validateWall()
}

// linkEndings gives the ending of each count that is not written to the rows after it.
func (l *Layout) linkEndings() error {
	for i, p := range l.parts {
		at := slices.IndexFunc(p.numbers, func(f Field) bool { return f.until != nil })
		if at < 0 || p.kind == tests {
			continue
		}
		count, after := &p.numbers[at], l.parts[i+1:]
		if len(p.numbers) > 1 || len(after) == 0 || !after[0].hasRecords() || !after[0].rows.is(p.slot) || *count.until == "" && len(after) > 1 {
			return misplacedUntil(count)
		}
		after[0].until = count.until
	}
	return nil
}

func misplacedUntil(f *Field) error {
	return message.New("%s: Until is for the count of Tests, or for a count that stands alone just before its rows; nothing follows the end of the file",
		"%s: Until은 Tests의 개수나, 행 바로 앞에 홀로 적은 개수에만 쓸 수 있습니다. 파일의 끝 뒤에는 아무것도 올 수 없습니다", f.name)
}

// isLength reports whether the number in slot is by itself the length of a table.
func (l *Layout) isLength(slot int) bool {
	return slices.ContainsFunc(l.tables, func(p *part) bool { return p.rows.is(slot) || p.columns.is(slot) })
}

// isSize reports whether the number in slot has a say in how long the input is,
// or counts the nodes of a graph.
func (l *Layout) isSize(slot int) bool {
	return l.repeated != nil || slices.ContainsFunc(l.tables, func(p *part) bool {
		return slices.Contains(p.rows.uses, slot) || slices.Contains(p.columns.uses, slot) ||
			p.kind == edges && p.cells[0].high.is(slot)
	})
}

// isNode reports whether the number in slot names a node of p's graph, such as its source.
func (l *Layout) isNode(slot int, p *part) bool {
	nodes := &p.cells[0].high
	return p.kind == edges && nodes.isName && l.numbers[slot].high.is(nodes.uses[0]) && !l.isSize(slot)
}

// HasQueries reports whether the input is made of Queries.
func (l *Layout) HasQueries() bool { return l.parts[0].kind == queries }

// Repeats reports whether the input is made of Queries or Tests.
func (l *Layout) Repeats() bool { return l.HasQueries() || l.repeated != nil }

// Split returns a question for each query or test of q, or else q alone.
func (l *Layout) Split(q Question) []Question {
	if !l.Repeats() {
		return []Question{q}
	}
	each := make([]Question, q.Numbers[0])
	for i := range each {
		if l.repeated != nil {
			each[i] = joined(q.tests[i])
		} else {
			t := q.Tables[0]
			each[i] = Question{Numbers: []int{1}, Tables: []Table{{Rows: 1, Columns: t.Columns, Cells: t.row(i)}}}
		}
	}
	return each
}

// Holds reports whether q keeps to its rules and its tested ranges, which
// earlier values may have left empty.
func (l *Layout) Holds(q Question) bool {
	if slices.ContainsFunc(q.tests, func(one Question) bool { return !l.repeated.each.Holds(one) }) {
		return false
	}
	for slot, value := range q.Numbers {
		if !l.numbers[slot].allows(value, &q, nil) {
			return false
		}
	}
	for i, p := range l.tables {
		t := q.Tables[i]
		if p.kind == word && (t.Columns == 0 || p.letters[t.Cells[0]] == ' ' || p.letters[t.Cells[t.Columns-1]] == ' ') {
			return false
		}
		for r := range t.Rows {
			row := t.row(r)[:p.width(t, r)]
			for c, value := range row {
				if !p.field(row, c).allows(value, &q, row) || p.kind == edges && row[0] == row[1] {
					return false
				}
			}
			if p.isEnding(row, q.known) {
				return false
			}
		}
		if _, cause := p.breach(q, t); cause != nil {
			return false
		}
	}
	return true
}
