package format

import "iter"

// A Judge tries the questions that Shrink comes up with.
type Judge interface {
	Fails(Question) bool
	Tired() bool // ends the search
}

// Shrink returns a small question within the tested ranges that fails, given
// that q does. It makes the input shorter first, and then its values plainer.
func (l *Layout) Shrink(q Question, judge Judge) Question {
	s := &shrinker{l, q, judge}
	if l.HasQueries() {
		s.shrinkQueries()
		return s.best
	}
	for {
		before := s.best
		for slot := range l.numbers {
			if l.isSize(slot) {
				s.shorten(slot)
			}
		}
		s.descend(l.halved)
		for _, p := range l.tables {
			s.simplify(p)
		}
		for slot := range l.numbers {
			if !l.isSize(slot) {
				s.lowerNumber(slot)
			}
		}
		// Smaller values may let more of a table go.
		if len(l.tables) == 0 || s.best.equal(before) {
			return s.best
		}
	}
}

type shrinker struct {
	*Layout
	best  Question
	judge Judge
}

// try makes q the best so far, if it still fails once it is within its ranges.
func (s *shrinker) try(q Question) bool {
	if s.judge.Tired() {
		return false
	}
	q, ok := s.repair(q)
	if !ok || q.equal(s.best) || !s.judge.Fails(q) {
		return false
	}
	s.best = q
	return true
}

// descend moves to the first failing neighbour until there is none.
func (s *shrinker) descend(neighbours func(Question) iter.Seq[Question]) {
	for moved := true; moved; {
		moved = false
		for next := range neighbours(s.best) {
			if moved = s.try(next); moved || s.judge.Tired() {
				break
			}
		}
	}
}

// repair brings back into range whatever depends on a value that was changed.
// It cuts tables short, but reports false rather than make one longer.
func (l *Layout) repair(q Question) (Question, bool) {
	fixed := Question{Numbers: make([]int, len(q.Numbers))}
	for slot, value := range q.Numbers {
		fixed.Numbers[slot] = l.numbers[slot].tested(fixed.Numbers, nil).fit(value)
	}
	for i, p := range l.tables {
		rows, columns := p.size(fixed.Numbers)
		if rows > q.Tables[i].Rows || columns > q.Tables[i].Columns {
			return q, false
		}
		t := tableOf(rows, columns, q.Tables[i].at)
		for r := range rows {
			row, width := t.row(r), p.width(t, r)
			for c := range width {
				row[c] = p.cell(c).tested(fixed.Numbers, row).fit(row[c])
			}
			clear(row[width:])
		}
		fixed.Tables = append(fixed.Tables, t)
	}
	return fixed, l.holds(fixed)
}
