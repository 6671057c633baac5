package format

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"slices"
	"strconv"
)

// An Argument is a [Parameter] that is no length, as a function in any language takes it.
type Argument struct {
	Name   string
	Depth  int    // 0 for one value, 1 for a list, 2 for a list of rows
	Cells  []Cell // one, or else one for each column
	Uneven bool   // some commands leave a column out, which then holds 0 or ""

	// Write gives the value in one of the questions of [Layout.Split].
	Write func(q Question, to Sink)
}

// A Cell is what the values at one place of an argument have in common.
type Cell struct {
	Name   string
	IsText bool
	Most   float64 // tested integers lie from -Most-1 to Most
}

// A Sink takes a value piece by piece.
type Sink interface {
	Open() // a list
	Close()
	Int(value int)
	Text(value string)
}

// Arguments returns nil for a Custom input, whose values only its author's Go knows.
func Arguments(l *Layout) (all []Argument) {
	switch {
	case l.own != nil:
		return nil
	case l.repeated != nil:
		for _, a := range Arguments(l.repeated.each) {
			ofOne := a.Write
			a.Write = func(q Question, to Sink) { ofOne(q.tests[0], to) }
			all = append(all, a)
		}
		return all
	}
	single := func(fields []Field, i int, get func(Question) int) {
		all = append(all, Argument{Name: fields[i].name, Cells: []Cell{l.cell(fields, i)}, Write: func(q Question, to Sink) {
			fields[i].give(get(q), q.known, to)
		}})
	}
	for _, p := range l.parts {
		switch p.kind {
		case line:
			for i := range p.numbers {
				if !l.isLength(p.slot + i) {
					single(p.numbers, i, func(q Question) int { return q.Numbers[p.slot+i] })
				}
			}
		case queries:
			for c := range p.cells {
				single(p.cells, c, func(q Question) int { return q.Tables[0].Cells[c] })
			}
		default:
			all = append(all, l.argument(p))
		}
	}
	return all
}

func (l *Layout) argument(p *part) Argument {
	a := Argument{Name: p.parameter().Name, Depth: 2}
	for c := range p.cells {
		cell := l.cell(p.cells, c)
		for _, form := range p.forms {
			cell.Most, a.Uneven = max(cell.Most, l.cell(form, c).Most), a.Uneven || form[c].absent
		}
		cell.IsText = cell.IsText || p.letters != nil
		a.Cells = append(a.Cells, cell)
	}
	switch {
	case p.kind == word:
		a.Depth = 0
	case p.letters != nil, p.kind == list, p.kind == array, p.hasRecords() && len(p.cells) == 1:
		a.Depth = 1
	}
	a.Write = func(q Question, to Sink) {
		if a.Depth > 0 {
			to.Open()
			defer to.Close()
		}
		t := q.Tables[p.table]
		for r := range t.Rows {
			p.giveRow(t.row(r)[:p.width(t, r)], a.Depth == 2, q.known, to)
		}
	}
	return a
}

func (p *part) giveRow(row []int, isList bool, known *lexicon, to Sink) {
	if p.letters != nil {
		to.Text(spell(row, p.letters))
		return
	}
	if isList {
		to.Open()
		defer to.Close()
	}
	for c, value := range row {
		p.field(row, c).give(value, known, to)
	}
}

func (f *Field) give(value int, known *lexicon, to Sink) {
	switch {
	case f.sort == integer:
		to.Int(value)
	case f.absent:
		to.Text("")
	default:
		to.Text(f.word(value, known))
	}
}

func (l *Layout) cell(fields []Field, i int) Cell {
	f := fields[i]
	if f.low.constant < 0 {
		f.low.constant++ // a type holds one more below 0 than above
	}
	return Cell{f.name, f.sort != integer, most(f, slices.Concat(l.numbers, fields[:i]))}
}

// most bounds the size of a field's values, given the fields that its bounds may name.
func most(f Field, earlier []Field) (size float64) {
	for _, b := range []bound{f.low, f.high} {
		if b.formula == nil {
			size = max(size, math.Abs(float64(b.constant)))
		} else {
			expression, _ := parser.ParseExpr(b.text) // Compose has read it
			size = max(size, mostOf(expression, earlier))
		}
	}
	return size
}

func mostOf(expression ast.Expr, earlier []Field) (size float64) {
	switch e := ast.Unparen(expression).(type) {
	case *ast.BasicLit:
		value, _ := strconv.ParseInt(e.Value, 0, 0)
		return float64(value)
	case *ast.Ident:
		for i, f := range earlier {
			if f.name == e.Name {
				size = max(size, most(f, earlier[:i]))
			}
		}
	case *ast.UnaryExpr:
		return mostOf(e.X, earlier)
	case *ast.CallExpr:
		return max(mostOf(e.Args[0], earlier), mostOf(e.Args[1], earlier))
	case *ast.BinaryExpr:
		x, y := mostOf(e.X, earlier), mostOf(e.Y, earlier)
		switch e.Op {
		case token.ADD, token.SUB:
			return x + y
		case token.MUL:
			return x * y
		case token.SHL:
			return math.Ldexp(x, int(min(y, 64)))
		}
		return x
	}
	return size
}
