package format

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Parameter is a value of the input that a function can take.
type Parameter struct {
	Name     string
	Type     string // the plainest that can hold it, as Go writes it
	IsLength bool   // a slice's length tells it too

	Accepts func(reflect.Type) bool
	// Value returns a copy, as a type that it accepts. With Queries or Tests, it is of the first.
	Value func(q Question, as reflect.Type) reflect.Value
}

// Parameters lists the values of the input in their order. With Queries or
// Tests, they are those of one.
func (l *Layout) Parameters() []Parameter {
	var all []Parameter
	switch {
	case l.own != nil:
		return []Parameter{{"input", l.own.result.String(), false, exactly(l.own.result), func(q Question, _ reflect.Type) reflect.Value {
			value, _ := l.own.parse(q.text) // it has read this text before
			return value
		}}}
	case l.repeated != nil:
		for _, p := range l.repeated.each.Parameters() {
			ofOne := p.Value
			p.Value = func(q Question, as reflect.Type) reflect.Value { return ofOne(q.tests[0], as) }
			all = append(all, p)
		}
		return all
	}
	single := func(f *Field, isLength bool, get func(Question) int) {
		all = append(all, Parameter{f.name, f.goType().String(), isLength, exactly(f.goType()), func(q Question, _ reflect.Type) reflect.Value {
			if f.sort != integer {
				return reflect.ValueOf(f.word(get(q), q.known))
			}
			return reflect.ValueOf(get(q))
		}})
	}
	for _, p := range l.parts {
		switch p.kind {
		case line:
			for i := range p.numbers {
				single(&p.numbers[i], l.isLength(p.slot+i), func(q Question) int { return q.Numbers[p.slot+i] })
			}
		case queries:
			for c := range p.cells {
				single(&p.cells[c], false, func(q Question) int { return q.Tables[0].Cells[c] })
			}
		default:
			all = append(all, p.parameter())
		}
	}
	return all
}

func exactly(types ...reflect.Type) func(reflect.Type) bool {
	return func(t reflect.Type) bool { return slices.Contains(types, t) }
}

func (f *Field) goType() reflect.Type {
	if f.sort == integer {
		return reflect.TypeFor[int]()
	}
	return reflect.TypeFor[string]()
}

func (p *part) parameter() Parameter {
	cell := p.cells[0].goType()
	name, types := p.cells[0].name, []reflect.Type{reflect.SliceOf(reflect.SliceOf(cell))}
	switch {
	case p.kind == word:
		types[0] = reflect.TypeFor[string]()
	case p.letters != nil:
		if types[0] = reflect.TypeFor[[]string](); slices.Max(p.letters) < utf8.RuneSelf {
			types = append(types, reflect.TypeFor[[][]byte]())
		}
	case p.kind == list, p.kind == array, p.hasRecords() && len(p.cells) == 1:
		types[0] = reflect.SliceOf(cell)
	case p.hasRecords():
		name = map[kind]string{records: "rows", edges: "edges", commands: "commands"}[p.kind]
		if slices.ContainsFunc(p.cells, func(f Field) bool { return f.goType() != cell }) {
			return Parameter{Name: name, Type: p.structType(), Accepts: p.fitsStructs, Value: p.value}
		}
		types = append(types, reflect.SliceOf(reflect.ArrayOf(len(p.cells), cell)))
	}
	accepts := func(t reflect.Type) bool { return slices.Contains(types, t) || p.hasRecords() && p.fitsStructs(t) }
	return Parameter{Name: name, Type: types[0].String(), Accepts: accepts, Value: p.value}
}

func (p *part) structType() string {
	var fields []string
	for _, f := range p.cells {
		fields = append(fields, f.name+" "+f.goType().String())
	}
	return "[]struct{" + strings.Join(fields, "; ") + "}"
}

// fitsStructs reports whether t is a slice of structs with a field for each column.
func (p *part) fitsStructs(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Struct &&
		slices.EqualFunc(slices.Collect(t.Elem().Fields()), p.cells, func(a reflect.StructField, b Field) bool { return a.Type == b.goType() })
}

func (p *part) value(q Question, as reflect.Type) reflect.Value {
	t := q.Tables[p.table]
	switch {
	case p.kind == word:
		return reflect.ValueOf(cmp.Or(t.text, spell(t.Cells, p.letters)))
	case as == reflect.TypeFor[[][]int]():
		rows := t.Grid()
		for r := range rows {
			rows[r] = slices.Clip(rows[r][:p.width(t, r)])
		}
		return reflect.ValueOf(rows)
	case p.kind == list, p.kind == array:
		t = p.items(t)
	}
	rows := reflect.MakeSlice(as, t.Rows, t.Rows)
	if kind := as.Elem().Kind(); p.letters == nil && kind != reflect.Slice && kind != reflect.Struct {
		p.setFlat(rows, t, q.known)
		return rows
	}
	for r := range t.Rows {
		if row := t.row(r)[:p.width(t, r)]; p.letters != nil {
			rows.Index(r).Set(reflect.ValueOf(spell(row, p.letters)).Convert(as.Elem()))
		} else {
			p.setRow(rows.Index(r), row, q.known)
		}
	}
	return rows
}

// setFlat fills a slice of values or of arrays, which setRow takes longer to copy than most take to solve.
func (p *part) setFlat(into reflect.Value, t Table, known *lexicon) {
	switch flat := reflect.SliceAt(p.cells[0].goType(), into.UnsafePointer(), len(t.Cells)).Interface().(type) {
	case []int:
		copy(flat, t.Cells)
	case []string:
		for r := range t.Rows {
			for c, value := range t.row(r) {
				if f := p.field(t.row(r), c); !f.absent {
					flat[r*t.Columns+c] = f.word(value, known)
				}
			}
		}
	}
}

// setRow sets a slice or a struct.
func (p *part) setRow(into reflect.Value, row []int, known *lexicon) {
	if into.Kind() == reflect.Slice {
		into.Set(reflect.MakeSlice(into.Type(), len(row), len(row)))
	}
	for c, value := range row {
		var cell reflect.Value
		if into.Kind() == reflect.Slice {
			cell = into.Index(c)
		} else if cell = into.Field(c); !cell.CanSet() { // a field need not be exported
			cell = reflect.NewAt(cell.Type(), cell.Addr().UnsafePointer()).Elem()
		}
		if f := p.field(row, c); f.sort == integer {
			cell.SetInt(int64(value))
		} else if !f.absent {
			cell.SetString(f.word(value, known))
		}
	}
}
