package format

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/message"
)

// A measure is something that cases should have much of.
type measure struct {
	of   aspect
	name string
	word string // for aChoice
}

type aspect int

const (
	aSize aspect = iota
	aValue
	aPosition // a value that another one limits
	aLength
	aChoice
	aTable
	aPath
	aText
)

// A Reach records how far some questions go in each measure.
type Reach struct {
	layout *Layout
	order  []measure
	spans  map[measure]span
}

// NewReach returns the reach of no question.
func (l *Layout) NewReach() *Reach { return &Reach{layout: l, spans: map[measure]span{}} }

func (r *Reach) note(m measure, value int) {
	s, seen := r.spans[m]
	if !seen {
		s, r.order = span{low: value, high: value}, append(r.order, m)
	}
	r.spans[m] = span{low: min(s.low, value), high: max(s.high, value)}
}

// Add records one more question.
func (r *Reach) Add(q Question) { r.add(r.layout, q) }

func (r *Reach) add(l *Layout, q Question) {
	if l.own != nil {
		r.note(measure{of: aText}, len(q.text))
	}
	for slot, value := range q.Numbers {
		if f := &l.numbers[slot]; l.isSize(slot) {
			r.note(measure{of: aSize, name: f.name}, value)
		} else {
			r.noteValue(f, value, q.known)
		}
	}
	for _, one := range q.tests {
		r.add(l.repeated.each, one)
	}
	for i, p := range l.tables {
		r.addTable(p, q, q.Tables[i])
	}
}

func (f *Field) measure() measure {
	if f.high.formula != nil {
		return measure{of: aPosition, name: f.name}
	}
	return measure{of: aValue, name: f.name}
}

func (r *Reach) noteValue(f *Field, value int, known *lexicon) {
	switch {
	case f.absent:
	case f.sort == integer:
		r.note(f.measure(), value)
	case f.sort == chosen:
		r.note(measure{aChoice, f.name, f.word(value, known)}, 1)
	default:
		r.note(measure{of: aLength, name: f.name}, len([]rune(f.word(value, known))))
	}
}

func (r *Reach) addTable(p *part, q Question, t Table) {
	const fewLetters = 8 // each of so few has its own meaning
	name := p.parameter().Name
	r.note(measure{of: aTable, name: name}, len(t.Cells))
	if p.kind == edges && p.nodes(q.Numbers) <= maxCells {
		r.note(measure{of: aPath, name: name}, farthestApart(p.nodes(q.Numbers), t))
	}
	if p.letters != nil {
		for position, letter := range p.letters {
			if len(p.letters) <= fewLetters && slices.Contains(t.Cells, position) {
				r.note(measure{aChoice, name, string(letter)}, 1)
			}
		}
		return
	}
	// Only a value beyond those of its column so far can tell anything new.
	seen, seenOf := make([]span, len(p.cells)), make([]*Field, len(p.cells))
	for i := range t.Rows {
		row := t.row(i)[:p.width(t, i)]
		for c := p.firstFreeColumn(); c < len(row); c++ {
			column := min(c, len(seen)-1)
			f, s := p.field(row, c), &seen[column]
			if seenOf[column] != f { // commands share a column, but not its limits
				seenOf[column], *s = f, span{}
			}
			if f.sort != integer || !f.absent && (!s.orZero || row[c] < s.low || row[c] > s.high) {
				r.noteValue(f, row[c], q.known)
				if !s.orZero {
					*s = span{low: row[c], high: row[c], orZero: true}
				}
				s.low, s.high = min(s.low, row[c]), max(s.high, row[c])
			}
		}
	}
}

// Stated returns the reach that the layout's limits allow.
func (l *Layout) Stated() (*Reach, error) {
	r, each, random := l.NewReach(), l, rand.New(rand.NewPCG(0, 0))
	if l.repeated != nil {
		each = l.repeated.each
	}
	few := within(5, highest)
	plans := append(smallPlans(), plan{size: few, number: lowest, cell: lowest}, plan{size: few, number: highest, cell: lowest},
		plan{size: few, number: anywhere, cell: anywhere}, plan{size: highest, number: highest, cell: highest})
	var smallest map[measure]span
	for i, how := range append(plans, each.figurePlans(true)...) {
		// The limits of one value may leave no room for another, as for edges on one node.
		for range 3 {
			q, err := each.draw(random, how)
			if err != nil {
				return nil, err
			}
			if each.Holds(q) && (l.repeated == nil || l.repeated.admits(q)) {
				r.add(each, q)
				break
			}
		}
		if i == 0 {
			smallest = maps.Clone(r.spans)
		}
	}
	for slot, f := range each.numbers {
		size := measure{of: aSize, name: f.name}
		if each.isSize(slot) && f.high.formula == nil {
			r.note(size, span{high: f.high.constant, base: f.base}.fit(f.high.constant))
		}
		// Where the lowest sizes do not go together, none of them is asked for.
		if _, isPossible := smallest[size]; !isPossible && each.isSize(slot) {
			r.spans[size] = span{low: math.MaxInt, high: r.spans[size].high}
		}
	}
	if l.repeated != nil {
		size, counts := measure{of: aSize, name: l.numbers[0].name}, l.numbers[0].tested(nil, nil)
		r.note(size, counts.low)
		r.note(size, counts.high)
	}
	return r, nil
}

// Shortfall returns the first measure in which r does not come near stated, or nil.
func (r *Reach) Shortfall(stated *Reach) *message.Message {
	for _, m := range stated.order {
		want, got := stated.spans[m], r.spans[m]
		_, occurs := r.spans[m]
		isShort, isUnderHalf := got.high < want.high-want.high/10 && want.high > 0, got.high < want.high/2
		switch {
		case m.of == aChoice && !occurs:
			return message.New("no case has %q in %s", "%[2]s에 %[1]q 값이 나오는 테스트가 없습니다", m.word, m.name)
		case (m.of == aSize || m.of == aValue) && isShort, m.of == aPosition && isUnderHalf && want.high > 0:
			return message.New("%s may be %d, but no case goes above %d", "%s의 최댓값은 %d인데 테스트에서는 최대 %d입니다", m.name, want.high, got.high)
		case m.of == aSize && got.low > want.low, m.of == aValue && want.low < 0 && got.low > want.low-want.low/10:
			return message.New("%s may be %d, but no case goes below %d", "%s의 최솟값은 %d인데 테스트에서는 최소 %d입니다", m.name, want.low, got.low)
		case m.of == aLength && isShort:
			return message.New("%s may have %d letters, but in no case more than %d", "%s의 최대 길이는 %d인데 테스트에서는 최대 %d입니다", m.name, want.high, got.high)
		case m.of == aTable && isUnderHalf:
			return message.New("%s may hold %d values, but in no case more than %d", "%s에는 값이 %d개까지 올 수 있는데 테스트에서는 최대 %d개입니다", m.name, want.high, got.high)
		case m.of == aText && isUnderHalf:
			return message.New("an input may have %d bytes, but no case has more than %d", "입력은 %d바이트까지 올 수 있는데 테스트에서는 최대 %d바이트입니다", want.high, got.high)
		case m.of == aPath && isUnderHalf:
			return message.New("two nodes may be %d edges apart, as on a long path, but in no case more than %d",
				"긴 경로에서는 두 노드 사이의 간선이 %d개까지 되는데 테스트에서는 최대 %d개입니다", want.high, got.high)
		}
	}
	return nil
}

// IsLarge reports whether q, or one test of it, has half of some size that r
// reaches. In an input of numbers alone, each is a size.
func (r *Reach) IsLarge(q Question) bool {
	l := r.layout
	if l.repeated != nil {
		return slices.ContainsFunc(q.tests, func(one Question) bool { return r.isLarge(l.repeated.each, one) })
	}
	return r.isLarge(l, q)
}

func (r *Reach) isLarge(l *Layout, q Question) bool {
	isHalf := func(m measure, value int) bool {
		s := r.spans[m]
		return value >= s.high/2 && s.high > 0 || value <= s.low/2 && s.low < 0
	}
	if l.own != nil {
		return isHalf(measure{of: aText}, len(q.text))
	}
	fields, values, sized := l.numbers, q.Numbers, false
	if l.HasQueries() && q.Numbers[0] > 0 {
		fields, values = l.tables[0].cells, l.LargestQuery(q).Tables[0].Cells
	}
	for slot := range l.numbers {
		sized = sized || l.isSize(slot) && !l.HasQueries()
	}
	for slot, f := range fields {
		if f.sort != integer {
			continue
		}
		if sized && l.isSize(slot) && isHalf(measure{of: aSize, name: f.name}, values[slot]) || !sized && isHalf(f.measure(), values[slot]) {
			return true
		}
	}
	return !sized && (len(l.tables) > 0 && !l.HasQueries() || !areIntegers(fields))
}

// HasAtMost reports whether there are no more than count different questions,
// or queries or tests. It knows that only of a few numbers with fixed limits.
func (l *Layout) HasAtMost(count int) bool {
	fields := l.numbers
	switch {
	case l.repeated != nil:
		return l.repeated.each.HasAtMost(count)
	case l.HasQueries():
		fields = l.tables[0].cells
	case len(l.tables) > 0 || l.own != nil:
		return false
	}
	for _, f := range fields {
		if !f.isConstant() || f.sort == spelled {
			return false
		}
		values := f.tested(nil, nil)
		count /= 1 + len(values.plainer(highest(nil, values), count))
	}
	return count > 0
}
