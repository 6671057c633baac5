package format

import (
	"cmp"
	"encoding/binary"
	"hash/maphash"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/message"
)

// rules are what a table keeps to as a whole. Reading checks them, drawing
// builds them in, and shrinking tries only what still keeps to them.
type rules struct {
	key                            []int // the columns that together differ from item to item
	sorted                         bool
	wall                           *int
	connected, acyclic, undirected bool
}

func (r *rules) hasRules() bool {
	return r.key != nil || r.sorted || r.wall != nil || r.connected || r.acyclic
}

// ruled returns shape with a change, if it is of one of the kinds.
func ruled(shape Shape, rule, takes string, kinds []kind, change func(*part)) Shape {
	var p part
	if shape != nil {
		p = shape.asPart()
	}
	if !slices.Contains(kinds, p.kind) {
		return part{fault: cmp.Or[error](p.fault, message.New("%s takes only %s", "%s: %s에만 쓸 수 있습니다", rule, takes))}
	}
	change(&p)
	return p
}

// Distinct allows no two items that agree in the named fields. With no name,
// those are all of them, or the ends of an edge.
func Distinct(shape Shape, names ...string) Shape {
	return ruled(shape, "Distinct", "List, Array, Grid, Rows, Edges", []kind{list, array, rectangle, records, edges}, func(p *part) {
		p.key = nil
		for c, f := range p.cells {
			if slices.Contains(names, f.name) || len(names) == 0 && (p.kind != edges || c < 2) {
				p.key = append(p.key, c)
			}
		}
		if len(p.key) < len(names) {
			p.fault = message.New("Distinct: the shape does not have all of %q", "Distinct: %q 중에 그 모양에 없는 이름이 있습니다", names)
		}
	})
}

// Sorted keeps items in rising order.
func Sorted(shape Shape) Shape {
	return ruled(shape, "Sorted", "List, Array, Rows, Edges", []kind{list, array, records, edges}, func(p *part) { p.sorted = true })
}

// Walled fills the border of a grid with wall, which is a letter for Letters.
func Walled(shape Shape, wall int) Shape {
	return ruled(shape, "Walled", "Grid, Digits, Letters", []kind{rectangle, digits}, func(p *part) {
		if p.wall = &wall; p.letters != nil {
			wall = slices.Index(p.letters, rune(wall))
		}
	})
}

func (p *part) validateWall() error {
	if p.wall == nil {
		return nil
	}
	if f := &p.cells[0]; f.sort != integer || f.isConstant() && !f.tested(nil, nil).has(*p.wall) {
		return message.New("%s: the wall must be one of its values", "%s: 벽은 칸에 올 수 있는 값이어야 합니다", f.name)
	}
	return nil
}

// items returns the cells of t with a row for each thing that a rule compares.
func (p *part) items(t Table) Table {
	if p.hasRecords() {
		return t
	}
	return Table{Rows: len(t.Cells), Columns: 1, Cells: t.Cells}
}

func (p *part) keyOf(item []int) string { return string(p.appendKey(make([]byte, 0, 32), item)) }

func (p *part) appendKey(key []byte, item []int) []byte {
	if p.undirected && item[0] > item[1] {
		item = append([]int{item[1], item[0]}, item[2:]...)
	}
	for _, c := range p.key {
		key = binary.AppendVarint(key, int64(item[c]))
	}
	return key
}

func (p *part) compare(a, b []int, known *lexicon) (order int) {
	for c := 0; c < len(a) && order == 0; c++ {
		if f := &p.cells[c]; f.sort == integer {
			order = cmp.Compare(a[c], b[c])
		} else {
			order = cmp.Compare(f.word(a[c], known), f.word(b[c], known))
		}
	}
	return order
}

// borders calls visit with the position of each cell on the border of t.
func borders(t Table, visit func(r, c int)) {
	for r := range t.Rows {
		step := max(t.Columns-1, 1)
		if r == 0 || r == t.Rows-1 {
			step = 1
		}
		for c := 0; c < t.Columns; c += step {
			visit(r, c)
		}
	}
}

// breach returns the first rule that t breaks, and the row that shows it.
func (p *part) breach(q Question, t Table) (row int, cause *message.Message) {
	if p.wall != nil {
		borders(t, func(r, c int) {
			if cause == nil && t.at(r, c) != *p.wall {
				row, cause = r, message.New("column %d is no wall; expected %s all round the border",
					"%d번째 칸이 벽이 아닙니다. 가장자리는 모두 벽(%s)이어야 합니다", c+1, p.appendRow(nil, []int{*p.wall}, nil))
			}
		})
	}
	items, key := p.items(t), []byte{}
	var seen numbering
	mayRepeat := p.key != nil && !p.hasDifferentWords(items, q.known)
	if mayRepeat {
		seen.reserve(items.Rows)
	}
	for i := 0; cause == nil && (mayRepeat || p.sorted) && i < items.Rows; i++ {
		item := items.row(i)
		text := func() string { return message.Clip(string(p.appendRow(nil, item, q.known)), 40) }
		if row = i * items.Columns / t.Columns; p.sorted && i > 0 && p.compare(items.row(i-1), item, q.known) > 0 {
			cause = message.New("%q is out of order; expected rising order", "%q: 순서가 맞지 않습니다. 오름차순이어야 합니다", text())
		} else if mayRepeat {
			key = p.appendKey(key[:0], item)
			isSame := func(earlier int) bool { return p.keyOf(items.row(earlier)) == string(key) }
			if earlier := seen.of(maphash.Bytes(hashSeed, key), i, isSame); earlier < i {
				cause = message.New("%q repeats item %d; expected all to differ", "%q: %d번째 항목과 겹칩니다. 모두 서로 달라야 합니다", text(), earlier+1)
			}
		}
	}
	if cause == nil && p.kind == edges {
		return t.Rows - 1, p.breachOfGraph(q, t)
	}
	return row, cause
}

// hasDifferentWords is a quick proof of Distinct, where its first value is a Word.
func (p *part) hasDifferentWords(items Table, known *lexicon) bool {
	if len(p.key) == 0 || p.cells[p.key[0]].sort != spelled {
		return false
	}
	isSeen := make([]bool, len(known.words))
	for i := range items.Rows {
		word := items.at(i, p.key[0])
		if isSeen[word] {
			return false
		}
		isSeen[word] = true
	}
	return true
}

// isEnding reports whether a row would be read as the line that ends the rows.
func (p *part) isEnding(row []int, known *lexicon) bool {
	return p.until != nil && *p.until != "" && string(p.appendRow(nil, row, known)) == *p.until
}

// impose changes a table that was drawn cell by cell until it keeps to its rules.
func (p *part) impose(random *rand.Rand, q *Question, t Table) {
	if p.key != nil || p.until != nil {
		p.redrawClashes(random, q, p.items(t))
	}
	if p.sorted {
		p.sortItems(t, 1, q.known)
	}
	p.buildWall(t)
}

func (p *part) buildWall(t Table) {
	if p.wall != nil {
		borders(t, func(r, c int) { t.row(r)[c] = *p.wall })
	}
}

func (p *part) sortItems(t Table, order int, known *lexicon) {
	if len(p.cells) == 1 && p.cells[0].sort == integer {
		if slices.Sort(t.Cells); order < 0 {
			slices.Reverse(t.Cells)
		}
		return
	}
	rows := p.items(t).Grid()
	slices.SortFunc(rows, func(a, b []int) int { return order * p.compare(a, b, known) })
	copy(t.Cells, slices.Concat(rows...))
}

// triesPerItem is enough to draw every one of millions of values at random.
const triesPerItem = 40

func (p *part) redrawClashes(random *rand.Rand, q *Question, items Table) {
	// A tight range, as of a permutation, is dealt out.
	if values, ok := p.distinctValues(q.Numbers); ok && uint(values.high-values.low) < uint(2*items.Rows) && p.until == nil {
		for i, offset := range random.Perm(max(values.high-values.low+1, items.Rows))[:items.Rows] {
			items.Cells[i] = values.low + offset
		}
		return
	}
	taken, tries := map[string]bool{}, triesPerItem*(items.Rows+2)
	for i := range items.Rows {
		item := items.row(i)
		for try := 0; tries > 0 && (p.key != nil && taken[p.keyOf(item)] || p.isEnding(item, q.known)); try, tries = try+1, tries-1 {
			choose := within(2*items.Rows, anywhere)
			if try > 3 {
				choose = anywhere
			}
			p.drawRow(random, choose, q, item, p.firstFreeColumn())
		}
		taken[p.keyOf(item)] = true
	}
}

// distinctValues returns the range of a table whose items are different integers.
func (p *part) distinctValues(numbers []int) (values span, ok bool) {
	if f := &p.cells[0]; p.key == nil || len(p.cells) > 1 || f.sort != integer || f.isPower || f.orZero {
		return span{}, false
	}
	return p.cells[0].tested(numbers, nil), true
}

// fitCount moves the number that counts p's items to where its rules can be kept.
func (l *Layout) fitCount(p *part, how plan, numbers []int) {
	count := &p.rows
	if p.kind == list || p.kind == array {
		count = &p.columns
	}
	if !count.isName {
		return
	}
	slot := count.uses[0]
	wanted := numbers[slot]
	if values, ok := p.distinctValues(numbers); ok && uint(values.high-values.low) < uint(wanted) {
		wanted = values.high - values.low + 1
	}
	if p.kind == edges {
		wanted = p.edgeCount(wanted, how, numbers)
	}
	if wanted != numbers[slot] {
		for numbers[slot] = wanted; slot < len(numbers); slot++ {
			numbers[slot] = l.numbers[slot].fit(numbers[slot], numbers, nil)
		}
	}
}
