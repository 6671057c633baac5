package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Text returns q as a solution reads it.
func (l *Layout) Text(q Question) string {
	if l.own != nil {
		return q.text
	}
	return Collect(func(w *Writer) { l.write(w, q) })
}

func (l *Layout) write(w *Writer, q Question) {
	if l.repeated != nil {
		l.repeated.write(w, q)
		return
	}
	for _, p := range l.parts {
		if p.hasLine() {
			w.Line(string(p.lineAsRow().appendRow(nil, q.Numbers[p.slot:p.slot+len(p.numbers)], q.known)))
		}
		if p.kind != line {
			p.write(w, q.Tables[p.table], q.known)
		}
	}
}

// hasLine reports whether the input has a line with p's numbers.
func (p *part) hasLine() bool {
	return p.kind == line && p.numbers[0].until == nil || p.kind == queries
}

func (p *part) lineAsRow() *part { return &part{kind: records, cells: p.numbers} }

func (p *part) write(w *Writer, t Table, known *lexicon) {
	defer writeEnding(w, p.until)
	if t.text != "" {
		w.Line(t.text)
		return
	}
	isPlain := areIntegers(p.cells) && p.kind != word && p.kind != digits && p.kind != array
	if isPlain && p.hasRecords() {
		w.Table(t.Cells, t.Columns)
		return
	}
	var text []byte
	for r := range t.Rows {
		if row := t.row(r)[:p.width(t, r)]; isPlain {
			w.Ints(row...)
		} else {
			text = append(p.appendRow(text[:0], row, known), '\n')
			_, _ = w.Write(text) // Flush has the error
		}
	}
}

func writeEnding(w *Writer, until *string) {
	if until != nil && *until != "" {
		w.Line(*until)
	}
}

func (p *part) appendRow(text []byte, row []int, known *lexicon) []byte {
	separator := " "
	switch {
	case p.letters != nil:
		return append(text, spell(row, p.letters)...)
	case p.kind == digits:
		separator = ""
	case p.kind == array:
		text, separator = append(text, '['), ","
	}
	for c, value := range row {
		f := p.field(row, c)
		if f.absent {
			continue
		}
		if c > 0 {
			text = append(text, separator...)
		}
		if f.sort == integer {
			text = strconv.AppendInt(text, int64(value), 10)
		} else {
			text = append(text, f.word(value, known)...)
		}
	}
	if p.kind == array {
		text = append(text, ']')
	}
	return text
}

// A Size says how large a question is. The first value matters most.
type Size struct {
	Values []int
	Text   string // such as "N = 100, K = 7"
}

// Size measures q by its first line and its lengths, or by its largest query or test.
func (l *Layout) Size(q Question) Size {
	var size Size
	var texts []string
	add := func(name string, value int) {
		size.Values, texts = append(size.Values, value), append(texts, fmt.Sprintf("%s = %d", name, value))
	}
	if l.own != nil {
		return Size{[]int{len(q.text)}, fmt.Sprintf("%d B", len(q.text))}
	}
	if l.repeated != nil {
		none := Question{Numbers: make([]int, len(l.repeated.each.numbers))}
		largest := l.repeated.each.Size(slices.MaxFunc(append(slices.Clip(q.tests), none), func(a, b Question) int {
			return cmp.Or(cmp.Compare(a.values(), b.values()), slices.Compare(a.Numbers, b.Numbers))
		}))
		size.Values, texts = largest.Values, []string{largest.Text}
	}
	for i, p := range l.parts {
		for j, f := range p.numbers {
			switch slot := p.slot + j; {
			case p.kind == word:
				add("|"+f.name+"|", q.Numbers[slot])
			case p.kind == tests, p.kind == line && f.sort == integer && (i == 0 || l.isSize(slot)):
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
	if !l.HasQueries() || q.Numbers[0] < 2 {
		return q
	}
	return slices.MaxFunc(l.Split(q), func(a, b Question) int { return slices.Compare(a.Tables[0].Cells, b.Tables[0].Cells) })
}

func (p *part) isSquare(slot int) bool {
	return p.kind != triangle && p.rows.is(slot) && p.columns.is(slot)
}
