package format

import "slices"

// A failure need not persist as a number grows: an overflow comes and goes.
// So the plainest values are all tried, and only the others are bisected.
const (
	sweptNumbers = 63
	sweptQueries = 127
	sweptCells   = 3
)

// plainer lists up to count values from the plainest towards value, less value.
func (s span) plainer(value, count int) []int {
	if s.base != 0 {
		return slices.DeleteFunc(s.powers(), func(power int) bool { return power >= value })
	}
	var values []int
	for v := s.fit(0); v != value && len(values) < count; {
		values = append(values, v)
		if v < value {
			v = max(v+1, s.low)
		} else {
			v = min(v-1, s.high)
		}
	}
	return values
}

// lower makes one value plainer; with returns the best question with another
// value in that place.
func (s *shrinker) lower(values span, value, swept int, with func(int) Question) {
	sweep := values.plainer(value, swept)
	for _, v := range sweep {
		if s.try(with(v)) {
			return
		}
	}
	if len(sweep) == swept && values.base == 0 {
		s.bisect(sweep[swept-1], value, with)
	}
}

// bisect moves to a value that fails while its neighbour passes.
func (s *shrinker) bisect(passing, failing int, with func(int) Question) {
	for (failing-passing)/2 != 0 {
		if middle := passing + (failing-passing)/2; s.try(with(middle)) {
			failing = middle
		} else {
			passing = middle
		}
	}
}

func (s *shrinker) lowerNumber(slot int) {
	s.lower(s.numbers[slot].tested(s.best.Numbers, nil), s.best.Numbers[slot], sweptNumbers,
		func(v int) Question { return s.best.withNumber(slot, v) })
}

func (s *shrinker) withCell(p *part, cell, value int) Question {
	t := s.best.Tables[p.table]
	t.Cells = slices.Clone(t.Cells)
	t.Cells[cell] = value
	return s.best.withTable(p.table, t)
}

// shrinkQueries keeps as few queries as it can, then lowers the numbers of a
// single one, trying all their small values in one run.
func (s *shrinker) shrinkQueries() {
	p := s.tables[0]
	if s.dropRuns(0); s.best.Numbers[0] != 1 {
		return
	}
	for c := range p.cells {
		one := s.best
		query := one.Tables[0].Cells
		values := p.cells[c].tested(one.Numbers, query)
		swept := values.plainer(query[c], sweptQueries)
		with := func(v int) Question { return s.withCell(p, c, v) }
		for batch := range slices.Chunk(swept, max(s.numbers[0].high.at(nil, nil), 1)) {
			sweep := tableOf(len(batch), len(query), func(r, column int) int { return with(batch[r]).Tables[0].Cells[column] })
			if s.try(Question{Numbers: []int{sweep.Rows}, Tables: []Table{sweep}, known: one.known}) {
				if s.dropRuns(0); s.best.Numbers[0] == 1 {
					break
				}
				s.best = one
			}
		}
		if len(swept) == sweptQueries && s.best.equal(one) {
			s.bisect(swept[sweptQueries-1], query[c], with)
		}
	}
}
