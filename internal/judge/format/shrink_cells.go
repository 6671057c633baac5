package format

import (
	"iter"
	"math"
	"slices"
)

// A table with more cells than this is no easier to read with plainer values.
const readableCells = 32 * 32

// halved yields q with all of its amounts halved at once, and then with those of
// one column of Rows. That keeps their ratios, and saves bisecting each.
func (l *Layout) halved(q Question) iter.Seq[Question] {
	return func(yield func(Question) bool) {
		all, worthwhile := q, false
		var columns []Question
		for _, p := range l.tables {
			t := q.Tables[p.table]
			isLarge := func(v int) bool { return max(v, -v) > sweptCells }
			if p.letters != nil || p.cells[0].isPower || len(t.Cells) > readableCells || !slices.ContainsFunc(t.Cells, isLarge) {
				continue
			}
			half := func(chosen func(column int) bool) Table {
				return tableOf(t.Rows, t.Columns, func(r, c int) int {
					if chosen(c) && c >= p.firstFreeColumn() && p.field(t.row(r), c).sort == integer {
						return t.at(r, c) / 2
					}
					return t.at(r, c)
				})
			}
			all, worthwhile = all.withTable(p.table, half(func(int) bool { return true })), true
			for column := 0; p.hasRecords() && column < t.Columns; column++ {
				columns = append(columns, q.withTable(p.table, half(func(c int) bool { return c == column })))
			}
		}
		for slot, value := range q.Numbers {
			if !l.isSize(slot) && l.numbers[slot].sort == integer {
				all = all.withNumber(slot, value/2)
			}
		}
		if worthwhile {
			slices.Values(append([]Question{all}, columns...))(yield)
		}
	}
}

// simplify makes the values of a table plainer: many at once, then one by one.
func (s *shrinker) simplify(p *part) {
	t := s.best.Tables[p.table]
	if len(t.Cells) == 0 || len(t.Cells) > readableCells {
		return
	}
	if !p.hasRecords() && p.cells[0].sort != spelled {
		cut := 2
		if p.rows.isName && s.numbers[p.rows.uses[0]].isPower {
			cut = s.numbers[p.rows.uses[0]].base
		}
		for block := (max(t.Rows, t.Columns) + cut - 1) / cut; block >= 1; block /= cut {
			s.clearBlocks(p, block)
		}
	}
	if len(p.cells) == 1 && p.cells[0].isPower {
		s.descend(func(q Question) iter.Seq[Question] { return withSmallerPowers(q, p) })
		return
	}
	s.try(s.ranked(p))
	for cell := range t.Cells {
		now := s.best.Tables[p.table]
		r, c := cell/t.Columns, cell%t.Columns
		if f := p.field(now.row(r), c); c < p.width(t, r) && f.sort != spelled && (p.kind != commands || c > 0) {
			s.lower(f.tested(s.best.Numbers, now.row(r)), now.Cells[cell], sweptCells,
				func(v int) Question { return s.withCell(p, cell, v) })
		}
	}
}

// clearBlocks gives the plainest value to each block that the failure does not need.
func (s *shrinker) clearBlocks(p *part, block int) {
	size, plain := s.best.Tables[p.table], p.cells[0].tested(s.best.Numbers, nil).fit(0)
	for top := 0; top < size.Rows; top += block {
		for left := 0; left < size.Columns && !s.tired(); left += block {
			t := s.best.Tables[p.table]
			s.try(s.best.withTable(p.table, tableOf(t.Rows, t.Columns, func(r, c int) int {
				if r/block == top/block && c/block == left/block {
					return plain
				}
				return t.at(r, c)
			})))
		}
	}
}

// ranked replaces positive values by the smallest that compare in the same way.
// Lowering them one by one would break their ties. The words of an input are
// ranked together, as they are compared with each other, and so are the numbers
// of commands.
func (s *shrinker) ranked(p *part) Question {
	q, first := s.best, math.MaxInt
	var cells []*int
	for _, each := range s.tables {
		if each != p && (p.kind != word || !slices.Equal(each.letters, p.letters)) || len(p.cells) > 1 && p.kind != commands {
			continue
		}
		t := q.Tables[each.table]
		t.Cells = slices.Clone(t.Cells)
		q = q.withTable(each.table, t)
		for cell := range t.Cells {
			row := t.row(cell / t.Columns)
			if f := each.field(row, cell%t.Columns); f.sort == integer && !f.absent {
				first, cells = min(first, max(f.fit(0, q.Numbers, row), 0)), append(cells, &t.Cells[cell])
			}
		}
	}
	cells = slices.DeleteFunc(cells, func(cell *int) bool { return *cell < first })
	values := make([]int, len(cells))
	for i, cell := range cells {
		values[i] = *cell
	}
	for i, value := range rank(first, values) {
		*cells[i] = value
	}
	return q
}

// rank replaces values by first, first+1 and so on, in the same order, and returns them.
func rank(first int, values []int) []int {
	sorted := slices.Compact(slices.Sorted(slices.Values(values)))
	for i, value := range values {
		place, _ := slices.BinarySearch(sorted, value)
		values[i] = first + place
	}
	return values
}

// withSmallerPowers yields q with all powers above some value one step lower,
// which keeps most of their ties, and then with one of them lower.
func withSmallerPowers(q Question, p *part) iter.Seq[Question] {
	return func(yield func(Question) bool) {
		t, values := q.Tables[p.table], p.cells[0].tested(q.Numbers, nil)
		values.orZero = false
		lowered := func(chosen func(cell int) bool) Question {
			return q.withTable(p.table, tableOf(t.Rows, t.Columns, func(r, c int) int {
				if chosen(r*t.Columns + c) {
					return t.at(r, c) / values.base
				}
				return t.at(r, c)
			}))
		}
		for _, above := range values.plainer(slices.Max(t.Cells), 0) {
			if !yield(lowered(func(cell int) bool { return t.Cells[cell] > above })) {
				return
			}
		}
		for one, value := range t.Cells {
			if value > values.fit(0) && !yield(lowered(func(cell int) bool { return cell == one })) {
				return
			}
		}
	}
}
