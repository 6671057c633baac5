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
	s := &shrinker{Layout: l, best: q, judge: judge}
	switch {
	case l.own != nil:
		return l.own.shrink(q, judge)
	case l.repeated != nil:
		return l.repeated.shrink(q, judge)
	case l.HasQueries():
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
			if !l.isSize(slot) && l.numbers[slot].sort != spelled {
				s.lowerNumber(slot)
			}
		}
		s.shortenWords()
		// Smaller values may let more of a table go.
		if len(l.tables) == 0 || s.best.equal(before) {
			return s.best
		}
	}
}

type shrinker struct {
	*Layout
	best   Question
	judge  Judge
	wasted int // values in the questions that the layout ruled out
}

// The judge never sees a question that the layout rules out, so those have a limit of their own.
const mostWasted = 20_000_000

func (s *shrinker) tired() bool { return s.wasted > mostWasted || s.judge.Tired() }

// try makes q the best so far, if it still fails once it is within its ranges.
func (s *shrinker) try(q Question) bool {
	if s.tired() {
		return false
	}
	q, ok := s.repair(q)
	if !ok {
		s.wasted += q.values()
	}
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
			if moved = s.try(next); moved || s.tired() {
				break
			}
		}
	}
}

// repair brings back into range whatever depends on a value that was changed.
// It cuts tables short, but reports false rather than make one longer.
func (l *Layout) repair(q Question) (Question, bool) {
	fixed := Question{Numbers: make([]int, len(q.Numbers)), known: q.known}
	for slot, value := range q.Numbers {
		fixed.Numbers[slot] = l.numbers[slot].fit(value, fixed.Numbers, nil)
	}
	for i, p := range l.tables {
		rows, columns := p.size(fixed.Numbers)
		if rows > q.Tables[i].Rows || columns > q.Tables[i].Columns {
			return q, false
		}
		t := tableOf(rows, columns, q.Tables[i].at)
		if values, ok := p.distinctValues(fixed.Numbers); ok && values.check(t.Cells) != nil {
			rank(values.low, t.Cells) // which keeps a permutation one
		}
		p.buildWall(t)
		for r := range rows {
			row, width := t.row(r), p.width(t, r)
			for c := range width {
				row[c] = p.field(row, c).fit(row[c], fixed.Numbers, row)
			}
			clear(row[width:])
		}
		fixed.Tables = append(fixed.Tables, t)
	}
	return fixed, l.Holds(fixed)
}
