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
	figure             figure
}

// Narrow ranges make the ties and exact hits that wide ones never do.
func smallPlans() []plan {
	plans := []plan{{lowest, plainest, plainest, 0, noFigure}, {lowest, within(1, highest), within(1, highest), 0, noFigure}}
	for _, reach := range []int{1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 10, 12} {
		size := within(reach, mixed(50, highest, anywhere))
		plans = append(plans, plan{size, within(2*reach, anywhere), within(reach, anywhere), 0, noFigure})
	}
	few, some := within(5, highest), within(20, anywhere)
	// A number is often a budget, which should cover several cells but not all.
	for _, reach := range []int{4, 5, 6, 7, 8, 9} {
		plans = append(plans, plan{few, within(reach+reach/2, highest), within(reach, anywhere), 0, noFigure})
	}
	return append(plans,
		plan{few, plainest, within(2, anywhere), 0, noFigure},
		plan{few, some, plainest, 0, noFigure},
		plan{few, some, some, 1, noFigure},
		plan{few, some, some, -1, noFigure},
		plan{few, some, mixed(75, highest, anywhere), 0, noFigure},
		plan{within(20, highest), within(100, anywhere), within(30, anywhere), 0, noFigure},
	)
}

func largePlans() []plan {
	few, extreme := within(5, highest), mixed(50, lowest, highest)
	return []plan{
		{lowest, lowest, lowest, 0, noFigure},
		{lowest, highest, highest, 0, noFigure},
		{few, lowest, highest, 0, noFigure},
		{few, highest, lowest, 0, noFigure},
		{few, extreme, extreme, 0, noFigure},
		{few, anywhere, anywhere, 0, noFigure},
		{within(60, highest), within(300, anywhere), within(60, anywhere), 0, noFigure},
		// A slow method fails here on every machine, before a case that it might just finish.
		{highest, highest, anywhere, 0, noFigure},
		{highest, highest, highest, 0, noFigure},
		{highest, anywhere, plainest, 0, noFigure},
		{highest, anywhere, anywhere, 1, noFigure},
		{highest, anywhere, mixed(80, highest, anywhere), 0, noFigure},
		{highest, highest, mixed(98, plainest, anywhere), 0, noFigure},
		{mixed(50, lowest, highest), extreme, anywhere, 0, noFigure},
		{anywhere, anywhere, anywhere, 0, noFigure},
		{anywhere, anywhere, within(100, anywhere), 0, noFigure},
	}
}

// figurePlans has the graphs that random edges never make: all, or only the long path.
func (l *Layout) figurePlans(onlyPath bool) []plan {
	if !slices.ContainsFunc(l.tables, func(p *part) bool { return p.kind == edges }) {
		return nil
	}
	plans := []plan{
		{highest, highest, highest, 0, path},
		{highest, anywhere, anywhere, 0, scrambledPath},
		{highest, anywhere, anywhere, 0, star},
		{highest, anywhere, anywhere, 0, sparse},
		{within(10, highest), anywhere, within(10, anywhere), 0, sparse},
	}
	if onlyPath {
		return plans[:1]
	}
	return plans
}

const (
	// An input of one number is tested with each of its first values.
	sweptValues = 16
	// More queries than this are left to ManyQueries.
	fewQueries = 8
	// A plan is given up when invalid attempts have used this many cells, counting
	// a small one as attemptCells.
	planCells, attemptCells = 4_000_000, 40_000
	// After so many values in all, the remaining cases have sizes near modestSize.
	plentyOfValues, modestSize = 3_000_000, 300
)

// Generated holds valid cases, which may repeat.
type Generated struct {
	Small []Question
	Large []Question // the edge, largest and random ones
	Lost  int        // the kinds of case that valid refused, with any values
}

// Generate draws a case of each kind. Where valid keeps refusing a kind, one of
// the same size with other values stands in for it.
func (l *Layout) Generate(random *rand.Rand, valid func(Question) bool) (Generated, error) {
	if l.repeated != nil {
		return l.repeated.generate(random, valid)
	}
	g := generator{Layout: l, random: random, valid: valid}
	var all Generated
	if len(l.numbers) == 1 && len(l.tables) == 0 && l.numbers[0].sort != spelled {
		values := l.numbers[0].tested(nil, nil)
		for _, value := range values.plainer(highest(random, values), sweptValues) {
			if q := (Question{Numbers: []int{value}}); valid(q) {
				all.Small = append(all.Small, q)
			}
		}
	}
	var refusedSmall, refusedLarge []plan
	all.Small, refusedSmall = g.follow(all.Small, smallPlans(), false)
	all.Large, refusedLarge = g.follow(nil, slices.Concat(largePlans(), l.figurePlans(false)), false)
	all.Small, refusedSmall = g.follow(all.Small, refusedSmall, true)
	all.Large, refusedLarge = g.follow(all.Large, refusedLarge, true)
	all.Lost = len(refusedSmall) + len(refusedLarge)
	return all, g.err
}

type generator struct {
	*Layout
	random *rand.Rand
	valid  func(Question) bool
	values int // in the cases so far
	err    error
}

// follow adds a case for each plan, and returns the plans that valid refused.
func (g *generator) follow(cases []Question, plans []plan, anyValues bool) (_ []Question, refused []plan) {
	others := slices.Concat(smallPlans(), largePlans())
	for _, p := range plans {
		if g.HasQueries() {
			p.size = within(fewQueries-1, p.size)
		}
		if g.values > plentyOfValues && p.figure == noFigure {
			p.size = within(modestSize, p.size)
		}
		var q, last Question
		found, wasRefused := false, anyValues
		for spent := 0; spent < planCells && g.err == nil && !found; spent += attemptCells + q.values() - len(q.Numbers) {
			if anyValues {
				p.number, p.cell, p.order = others[g.random.IntN(len(others))].number, others[g.random.IntN(len(others))].cell, 0
			}
			if q, g.err = g.draw(g.random, p); g.err == nil && !q.equal(last) && g.Holds(q) {
				found, wasRefused = g.valid(q), true
			}
			last = q
		}
		if found {
			cases, g.values = append(cases, q), g.values+q.values()
		} else if wasRefused {
			refused = append(refused, p)
		}
	}
	return cases, refused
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
	q = Question{Numbers: []int{kept.Rows}, Tables: []Table{kept}}
	return q, l.Holds(q)
}

func tooManyValues() error {
	return message.New(`the largest input has more than %d values; lower a limit, or bound one size by another, as in "1000000/N"`,
		`가장 큰 입력의 값이 %d개를 넘습니다. 범위를 줄이거나 "1000000/N"처럼 한 크기를 다른 크기로 제한해 주세요`, maxCells)
}

func (l *Layout) draw(random *rand.Rand, how plan) (Question, error) {
	if l.own != nil {
		return l.own.draw(random, how.size(random, l.own.size.tested(nil, nil)))
	}
	q := Question{Numbers: make([]int, len(l.numbers)), known: newLexicon()}
	for slot := range l.numbers {
		choose := how.number
		if l.isSize(slot) {
			choose = how.size
		}
		q.Numbers[slot] = l.numbers[slot].draw(random, choose, &q, nil)
	}
	for _, p := range l.tables {
		l.fitCount(p, how, q.Numbers)
		// A figure starts at the first node that the input names, and a path ends at the next.
		for slot, node := 0, 1; slot < len(l.numbers) && how.figure != noFigure; slot++ {
			if l.isNode(slot, p) {
				q.Numbers[slot], node = l.numbers[slot].fit(node, q.Numbers, nil), min(p.nodes(q.Numbers), p.rows.at(q.Numbers, nil)+1)
			}
		}
	}
	for _, p := range l.tables {
		if rows, columns := p.size(q.Numbers); rows > maxCells/max(columns, 1) {
			return q, tooManyValues()
		}
		q.Tables = append(q.Tables, p.draw(random, how, &q))
	}
	return q, nil
}

func (f *Field) draw(random *rand.Rand, choose pick, q *Question, row []int) int {
	switch values := f.tested(q.Numbers, row); {
	case f.absent:
		return 0
	case f.sort == spelled:
		return f.drawWord(random, choose, values, q.known)
	case f.sort == chosen && random.IntN(3) > 0: // the order of choices means little
		return anywhere(random, values)
	default:
		return choose(random, values)
	}
}

func (p *part) draw(random *rand.Rand, how plan, q *Question) Table {
	rows, columns := p.size(q.Numbers)
	t := Table{Rows: rows, Columns: columns, Cells: make([]int, rows*columns)}
	isShaped := p.kind == edges && (p.hasRules() || how.figure != noFigure)
	if isShaped {
		p.drawEnds(random, how, p.nodes(q.Numbers), t)
	}
	for r := range rows {
		row := t.row(r)[:p.width(t, r)]
		if p.kind == edges && !isShaped {
			nodes := p.nodes(q.Numbers)
			if row[0] = anywhere(random, span{low: 1, high: nodes}); nodes > 1 {
				row[1] = (row[0]-1+anywhere(random, span{low: 1, high: nodes - 1}))%nodes + 1
			}
		}
		p.drawRow(random, how.cell, q, row, p.firstFreeColumn())
	}
	p.impose(random, q, t)
	if how.order != 0 && len(p.cells) == 1 && p.kind != triangle && !p.sorted && p.wall == nil {
		p.sortItems(t, how.order, q.known)
	}
	if p.kind == word && p.numbers[0].spaced {
		tidySpaces(random, t.Cells)
	}
	return t
}

func (p *part) drawRow(random *rand.Rand, choose pick, q *Question, row []int, from int) {
	for c := from; c < len(row); c++ {
		row[c] = p.field(row, c).draw(random, choose, q, row)
	}
}
