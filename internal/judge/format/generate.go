package format

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/internal/message"
)

// A pick chooses one value of a span.
type pick func(*rand.Rand, span) int

func lowest(_ *rand.Rand, s span) int {
	if s.orZero && s.low > 0 {
		return 0
	}
	return s.fit(s.low)
}

func highest(_ *rand.Rand, s span) int { return s.fit(s.high) }

func plainest(_ *rand.Rand, s span) int { return s.fit(0) }

func anywhere(random *rand.Rand, s span) int {
	switch {
	case s.base != 0 && len(s.powers()) > 0:
		powers := s.powers()
		return powers[random.IntN(len(powers))]
	case s.orZero && random.IntN(4) == 0:
		return 0
	case s.low >= s.high:
		return s.low
	}
	return s.low + int(random.Uint64N(min(uint64(s.high-s.low), math.MaxUint64-1)+1))
}

// near narrows a span to the values within reach of its plainest.
func (s span) near(reach int) span {
	centre := span{low: s.low, high: s.high, base: s.base}.fit(0)
	if uint(centre-s.low) > uint(reach) {
		s.low = centre - reach
	}
	if uint(s.high-centre) > uint(reach) {
		s.high = centre + reach
	}
	return s
}

func within(reach int, choose pick) pick {
	return func(random *rand.Rand, s span) int { return choose(random, s.near(reach)) }
}

// mixed takes the first pick percent times in a hundred.
func mixed(percent int, usual, other pick) pick {
	return func(random *rand.Rand, s span) int {
		if random.IntN(100) < percent {
			return usual(random, s)
		}
		return other(random, s)
	}
}

// A plan is one kind of case.
type plan struct {
	size, number, cell pick
	order              int // 1 sorts each table upwards, and -1 downwards
}

// Narrow ranges make the ties and exact hits that wide ones never do.
func smallPlans() []plan {
	plans := []plan{{lowest, plainest, plainest, 0}, {lowest, within(1, highest), within(1, highest), 0}}
	for _, reach := range []int{1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 12} {
		size := within(reach, mixed(50, highest, anywhere))
		plans = append(plans, plan{size, within(2*reach, anywhere), within(reach, anywhere), 0})
	}
	few, some := within(5, highest), within(20, anywhere)
	// A number is often a budget, which should cover several cells but not all.
	for _, reach := range []int{4, 5, 6, 7, 8, 9} {
		plans = append(plans, plan{few, within(reach+reach/2, highest), within(reach, anywhere), 0})
	}
	return append(plans,
		plan{few, plainest, within(2, anywhere), 0},
		plan{few, some, plainest, 0},
		plan{few, some, some, 1},
		plan{few, some, some, -1},
		plan{few, some, mixed(75, highest, anywhere), 0},
		plan{within(20, highest), within(100, anywhere), within(30, anywhere), 0},
	)
}

func largePlans() []plan {
	few, extreme := within(5, highest), mixed(50, lowest, highest)
	return []plan{
		{lowest, lowest, lowest, 0},
		{lowest, highest, highest, 0},
		{few, lowest, highest, 0},
		{few, highest, lowest, 0},
		{few, extreme, extreme, 0},
		{few, anywhere, anywhere, 0},
		{within(60, highest), within(300, anywhere), within(60, anywhere), 0},
		// A slow method fails here on every machine, before a case that it might just finish.
		{highest, highest, anywhere, 0},
		{highest, highest, highest, 0},
		{highest, anywhere, plainest, 0},
		{highest, anywhere, anywhere, 1},
		{highest, anywhere, mixed(80, highest, anywhere), 0},
		{highest, highest, mixed(98, plainest, anywhere), 0},
		{mixed(50, lowest, highest), extreme, anywhere, 0},
		{anywhere, anywhere, anywhere, 0},
		{anywhere, anywhere, within(100, anywhere), 0},
	}
}

const (
	// An input of one number is tested with each of its first values.
	sweptValues = 16
	// More queries than this are left to ManyQueries.
	fewQueries = 8
	// A plan is given up when invalid attempts have used this many cells, counting
	// a small one as attemptCells.
	planCells, attemptCells = 4_000_000, 40_000
)

// Generate returns the small cases, and the edge, largest and random ones.
// They are all valid, and may repeat.
func (l *Layout) Generate(random *rand.Rand, valid func(Question) bool) (small, large []Question, err error) {
	if len(l.numbers) == 1 && len(l.tables) == 0 {
		values := l.numbers[0].tested(nil, nil)
		for _, value := range values.plainer(highest(random, values), sweptValues) {
			if q := (Question{Numbers: []int{value}}); valid(q) {
				small = append(small, q)
			}
		}
	}
	follow := func(cases []Question, plans []plan) []Question {
		for _, p := range plans {
			if l.HasQueries() {
				p.size = within(fewQueries-1, p.size)
			}
			var q, refused Question
			for spent := 0; spent < planCells && err == nil; spent += attemptCells {
				if q, err = l.draw(random, p); err == nil && !q.equal(refused) && l.holds(q) && valid(q) {
					cases = append(cases, q)
					break
				}
				refused = q
				for _, t := range q.Tables {
					spent += len(t.Cells)
				}
			}
		}
		return cases
	}
	small, large = follow(small, smallPlans()), follow(nil, largePlans())
	return small, large, err
}

// ManyQueries returns as many random queries as are tested, less the invalid ones.
func (l *Layout) ManyQueries(random *rand.Rand, valid func(Question) bool) (Question, bool) {
	q, err := l.draw(random, plan{size: highest, cell: anywhere})
	if err != nil {
		return q, false
	}
	kept := Table{Columns: q.Tables[0].Columns}
	for _, one := range l.Split(q) {
		if valid(one) {
			kept.Rows, kept.Cells = kept.Rows+1, append(kept.Cells, one.Tables[0].Cells...)
		}
	}
	q = Question{[]int{kept.Rows}, []Table{kept}}
	return q, l.holds(q)
}

func (l *Layout) draw(random *rand.Rand, how plan) (Question, error) {
	q := Question{Numbers: make([]int, len(l.numbers))}
	for slot := range l.numbers {
		choose := how.number
		if l.isSize(slot) {
			choose = how.size
		}
		q.Numbers[slot] = choose(random, l.numbers[slot].tested(q.Numbers, nil))
	}
	for _, p := range l.tables {
		rows, columns := p.size(q.Numbers)
		if rows > maxCells/max(columns, 1) {
			return q, message.New("the largest input has more than %d values", "가장 큰 입력의 값이 %d개를 넘습니다", maxCells)
		}
		q.Tables = append(q.Tables, p.draw(random, how, q.Numbers))
	}
	return q, nil
}

func (p *part) draw(random *rand.Rand, how plan, numbers []int) Table {
	rows, columns := p.size(numbers)
	t := Table{Rows: rows, Columns: columns, Cells: make([]int, rows*columns)}
	for r := range rows {
		row := t.row(r)
		for c := range p.width(t, r) {
			switch values := p.cell(c).tested(numbers, row); {
			case p.kind == edges && c == 0:
				row[0] = anywhere(random, values)
			case p.kind == edges && c == 1:
				if values.high--; values.high > 0 {
					row[1] = (row[0]-1+anywhere(random, values))%(values.high+1) + 1
				}
			default:
				row[c] = how.cell(random, values)
			}
		}
	}
	if how.order != 0 && len(p.cells) == 1 && p.kind != triangle {
		if slices.Sort(t.Cells); how.order < 0 {
			slices.Reverse(t.Cells)
		}
	}
	return t
}

// holds reports whether every value of q is in its tested range, which earlier
// values may have left empty.
func (l *Layout) holds(q Question) bool {
	for slot, value := range q.Numbers {
		if !l.numbers[slot].tested(q.Numbers, nil).has(value) {
			return false
		}
	}
	for i, p := range l.tables {
		t := q.Tables[i]
		if p.kind == word && t.Columns == 0 {
			return false
		}
		for r := range t.Rows {
			row := t.row(r)[:p.width(t, r)]
			for c, value := range row {
				if !p.cell(c).tested(q.Numbers, row).has(value) || p.kind == edges && row[0] == row[1] {
					return false
				}
			}
		}
	}
	return true
}
