package format

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// Text returns q as a solution reads it.
func (l *Layout) Text(q Question) string {
	return Collect(func(w *Writer) {
		for _, p := range l.parts {
			if p.kind == line || p.kind == queries {
				w.Ints(q.Numbers[p.slot : p.slot+len(p.numbers)]...)
			}
			if p.kind != line {
				p.write(w, q.Tables[p.table])
			}
		}
	})
}

func (p *part) write(w *Writer, t Table) {
	if p.hasRecords() {
		w.Table(t.Cells, t.Columns)
		return
	}
	for r := range t.Rows {
		switch row := t.row(r)[:p.width(t, r)]; p.kind {
		case word:
			w.Line(spell(row, p.letters))
		case digits:
			w.Line(spell(row, []rune("0123456789")))
		default:
			w.Ints(row...)
		}
	}
}

func spell(positions []int, letters []rune) string {
	var text strings.Builder
	for _, position := range positions {
		text.WriteRune(letters[position])
	}
	return text.String()
}

// A Parameter is a value of the input that a function can take.
type Parameter struct {
	Name     string
	Types    []reflect.Type // those that can hold it, the plainest first
	IsLength bool           // a slice's length tells it too

	// Value returns a copy, as one of Types. With Queries, it is of the first.
	Value func(q Question, as reflect.Type) reflect.Value
}

// Parameters lists the values of the input in their order. With Queries, they
// are those of one query.
func (l *Layout) Parameters() []Parameter {
	var all []Parameter
	number := func(name string, isLength bool, get func(Question) int) {
		all = append(all, Parameter{name, []reflect.Type{reflect.TypeFor[int]()}, isLength,
			func(q Question, _ reflect.Type) reflect.Value { return reflect.ValueOf(get(q)) }})
	}
	for _, p := range l.parts {
		switch p.kind {
		case line:
			for i, f := range p.numbers {
				number(f.name, l.isLength(p.slot+i), func(q Question) int { return q.Numbers[p.slot+i] })
			}
		case queries:
			for c, f := range p.cells {
				number(f.name, false, func(q Question) int { return q.Tables[0].Cells[c] })
			}
		default:
			all = append(all, p.parameter())
		}
	}
	return all
}

func (p *part) parameter() Parameter {
	name, types := p.cells[0].name, []reflect.Type{reflect.TypeFor[[][]int]()}
	switch {
	case p.kind == word:
		types[0] = reflect.TypeFor[string]()
	case p.kind == list, p.kind == records && len(p.cells) == 1:
		types[0] = reflect.TypeFor[[]int]()
	case p.hasRecords():
		name, types = "rows", append(types, reflect.SliceOf(reflect.ArrayOf(len(p.cells), reflect.TypeFor[int]())))
	}
	if p.kind == edges {
		name = "edges"
	}
	return Parameter{Name: name, Types: types, Value: p.value}
}

func (p *part) value(q Question, as reflect.Type) reflect.Value {
	t := q.Tables[p.table]
	if p.kind == word {
		return reflect.ValueOf(spell(t.Cells, p.letters))
	}
	switch as.Elem().Kind() {
	case reflect.Int:
		return reflect.ValueOf(slices.Clip(slices.Clone(t.Cells)))
	case reflect.Array:
		rows := reflect.MakeSlice(as, t.Rows, t.Rows)
		for r := range t.Rows {
			reflect.Copy(rows.Index(r), reflect.ValueOf(t.row(r)))
		}
		return rows
	}
	rows := t.Grid()
	for r := range rows {
		rows[r] = slices.Clip(rows[r][:p.width(t, r)])
	}
	return reflect.ValueOf(rows)
}

// A Size says how large a question is. The first value matters most.
type Size struct {
	Values []int
	Text   string // such as "N = 100, K = 7"
}

// Size measures q by its first line and its lengths, or by its largest query.
func (l *Layout) Size(q Question) Size {
	var size Size
	var texts []string
	add := func(name string, value int) {
		size.Values, texts = append(size.Values, value), append(texts, fmt.Sprintf("%s = %d", name, value))
	}
	for i, p := range l.parts {
		for j, f := range p.numbers {
			switch slot := p.slot + j; {
			case p.kind == word:
				add("|"+f.name+"|", q.Numbers[slot])
			case p.kind == line && (i == 0 || l.isSize(slot)):
				add(f.name, q.Numbers[slot])
			case p.kind == queries:
				for c, value := range l.LargestQuery(q).Tables[0].Cells {
					add(p.cells[c].name, value)
				}
			}
		}
	}
	size.Text = strings.Join(texts, ", ")
	return size
}

// LargestQuery returns the question of q's largest query alone, or else q.
func (l *Layout) LargestQuery(q Question) Question {
	each := l.Split(q)
	if len(each) < 2 {
		return q
	}
	return slices.MaxFunc(each, func(a, b Question) int { return slices.Compare(a.Tables[0].Cells, b.Tables[0].Cells) })
}

func (p *part) isSquare(slot int) bool {
	return p.kind != triangle && p.rows.is(slot) && p.columns.is(slot)
}
