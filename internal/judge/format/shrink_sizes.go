package format

import (
	"iter"
	"slices"
)

// shorten lowers a number that tables take their size from, and keeps the part
// of them that fails.
func (s *shrinker) shorten(slot int) {
	base := s.numbers[slot].base
	for _, p := range s.tables {
		switch {
		case p.connected && p.cells[0].high.is(slot):
			s.inRuns(slot, func(start, end int) Question { return s.contracted(p, slot, start, end) })
			return
		case p.isSquare(slot) && base != 0:
			s.descend(func(q Question) iter.Seq[Question] { return squares(q, p, slot, parts(q.Tables[p.table], base)) })
			return
		case p.isSquare(slot):
			s.descend(func(q Question) iter.Seq[Question] { return squares(q, p, slot, withoutLines(q.Tables[p.table])) })
			return
		case p.kind == edges && p.cells[0].high.is(slot):
			s.try(s.withoutLoneNodes(p, slot))
		}
	}
	if s.isLength(slot) && base == 0 {
		s.dropRuns(slot)
	} else {
		s.lowerNumber(slot)
	}
}

// dropRuns drops runs of what the number in slot counts.
func (s *shrinker) dropRuns(slot int) {
	s.inRuns(slot, func(start, end int) Question { return s.without(slot, start, end) })
}

func (s *shrinker) inRuns(slot int, without func(start, end int) Question) {
	inRuns(func() int { return s.best.Numbers[slot] }, s.tired, func(start, end int) { s.try(without(start, end)) })
}

// inRuns offers ever shorter runs of count things to drop, the later ones first.
func inRuns(count func() int, tired func() bool, drop func(start, end int)) {
	for run := max(count(), 2); run > 1; {
		run = (min(run, count()) + 1) / 2
		for end := count(); end > 0 && !tired(); end -= run {
			drop(max(end-run, 0), end)
		}
	}
}

func (s *shrinker) without(slot, start, end int) Question {
	count := end - start
	q := s.best.withNumber(slot, s.best.Numbers[slot]-count)
	for i, p := range s.tables {
		t, rows, columns := q.Tables[i], 0, 0
		if p.rows.is(slot) {
			rows = count
		}
		if p.columns.is(slot) {
			columns = count
		}
		// A position in a walled grid keeps to its cell, where a wall would often take it.
		for other, position := range q.Numbers {
			if p.wall != nil && rows+columns > 0 && position >= end && !s.isSize(other) && slices.Contains(s.numbers[other].high.uses, slot) {
				q = q.withNumber(other, position-count)
			}
		}
		q = q.withTable(i, tableOf(t.Rows-rows, t.Columns-columns, func(r, c int) int {
			return t.at(skip(r, start, rows), skip(c, start, columns))
		}))
	}
	return q
}

// skip returns the index that i had before count places from start were dropped.
func skip(i, start, count int) int {
	if i >= start {
		return i + count
	}
	return i
}

// withoutLoneNodes numbers the nodes that the input mentions from 1, in their order.
func (s *shrinker) withoutLoneNodes(p *part, slot int) Question {
	q, t := s.best, s.best.Tables[p.table]
	var nodes, mentions []int
	for r := range t.Rows {
		nodes = append(nodes, t.row(r)[:2]...)
	}
	for other := range s.numbers {
		if s.isNode(other, p) {
			nodes, mentions = append(nodes, q.Numbers[other]), append(mentions, other)
		}
	}
	slices.Sort(nodes)
	nodes = slices.Compact(nodes)
	renumber := func(node int) int {
		at, _ := slices.BinarySearch(nodes, node)
		return at + 1
	}
	for _, other := range mentions {
		q = q.withNumber(other, renumber(q.Numbers[other]))
	}
	return q.withNumber(slot, len(nodes)).withTable(p.table, tableOf(t.Rows, t.Columns, func(r, c int) int {
		if c < 2 {
			return renumber(t.at(r, c))
		}
		return t.at(r, c)
	}))
}

// squares yields q with each of the smaller squares in the place of p's.
func squares(q Question, p *part, slot int, smaller iter.Seq[Table]) iter.Seq[Question] {
	return func(yield func(Question) bool) {
		for t := range smaller {
			if !yield(q.withNumber(slot, t.Rows).withTable(p.table, t)) {
				return
			}
		}
	}
}

// parts yields each part of a square that is cut in cut×cut, and the square
// seen from afar.
func parts(t Table, cut int) iter.Seq[Table] {
	return func(yield func(Table) bool) {
		side := t.Rows / cut
		for part := 0; side > 0 && part < cut*cut; part++ {
			i, j := part/cut, part%cut
			if !yield(tableOf(side, side, func(r, c int) int { return t.at(i*side+r, j*side+c) })) ||
				!yield(tableOf(side, side, func(r, c int) int { return t.at(r*cut+i, c*cut+j) })) {
				return
			}
		}
	}
}

// withoutLines yields the corners of a large square, and then the square less
// one row and one column.
func withoutLines(t Table) iter.Seq[Table] {
	return func(yield func(Table) bool) {
		n := t.Rows
		for side := 2; side < n-1; side *= 2 {
			for corner := range 4 {
				top, left := corner/2*(n-side), corner%2*(n-side)
				if !yield(tableOf(side, side, func(r, c int) int { return t.at(top+r, left+c) })) {
					return
				}
			}
		}
		// Every pair is too many on a large square: try those on its diagonal.
		for pair := 0; n > 1 && pair < n*n; pair++ {
			row, column := pair/n, pair%n
			if n > 6 && row != column {
				continue
			}
			if !yield(tableOf(n-1, n-1, func(r, c int) int { return t.at(skip(r, row, 1), skip(c, column, 1)) })) {
				return
			}
		}
	}
}
