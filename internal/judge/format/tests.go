package format

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// repeated is an input of several tests, each of them a question of its own.
type repeated struct {
	shapes []Shape
	total  *bound // what is added up over the tests, or nil
	most   int    // the limit on that sum

	count *Field
	each  *Layout
}

// Tests is a count and then that many inputs of these shapes.
func Tests(count Field, shapes ...Shape) Shape {
	return part{kind: tests, numbers: []Field{count}, repeated: &repeated{shapes: shapes}}
}

// Total limits the sum of an expression over all the tests.
func Total(shape Shape, expression string, most int) Shape {
	return ruled(shape, "Total", "Tests", []kind{tests}, func(p *part) {
		p.repeated = &repeated{shapes: p.repeated.shapes, total: new(boundOf(expression)), most: most}
	})
}

func (r *repeated) compose(count *Field) (err error) {
	if r.each, err = Compose(r.shapes); err != nil {
		return err
	}
	if last := r.each.parts[len(r.each.parts)-1]; r.each.Repeats() || r.each.own != nil || last.until != nil && *last.until == "" {
		return message.New("a test cannot hold Tests, Queries, Custom or the end of the file", "Tests 안에는 Tests, Queries, Custom이나 파일의 끝을 둘 수 없습니다")
	}
	if r.count = count; r.total == nil {
		return nil
	}
	r.total = new(*r.total)
	return r.total.compile(scope{numbers: r.each.numbers})
}

func joined(tests ...Question) Question { return Question{Numbers: []int{len(tests)}, tests: tests} }

func (r *repeated) read(from reader) (Question, error) {
	count := make([]int, 1)
	if r.count.until == nil {
		if cause, expected := from.fields([]Field{*r.count}, count); cause != nil {
			return Question{}, from.fault(cause, expected)
		}
	}
	var all []Question
	for sum := 0; ; {
		more, err := len(all) < count[0], error(nil)
		if r.count.until != nil {
			more, err = from.more(r.count, len(all))
		}
		if err != nil || !more {
			return joined(all...), err
		}
		from.known = newLexicon() // a small one is quicker
		one, err := r.each.readParts(from)
		if err != nil {
			return Question{}, message.New("%v (test %d)", "%v(%d번째 테스트)", err, len(all)+1)
		}
		if all, sum = append(all, one), sum+r.weight(one); r.total != nil && sum > r.most {
			return Question{}, from.fault(message.New("the total of %s reaches %d", "%s의 합이 %d입니다", r.total.text, sum),
				message.New("at most %d over all tests", "모든 테스트를 합쳐 %d 이하", r.most))
		}
	}
}

func (r *repeated) write(w *Writer, q Question) {
	if r.count.until == nil {
		w.Ints(len(q.tests))
	}
	for _, one := range q.tests {
		r.each.write(w, one)
	}
	writeEnding(w, r.count.until)
}

// weight is a test's share of the total, or else the number of its values.
func (r *repeated) weight(one Question) int {
	if r.total != nil {
		return r.total.at(one.Numbers, nil)
	}
	return one.values()
}

// admits reports whether one can be told from the ending, and fits into the total.
func (r *repeated) admits(one Question) bool {
	return (r.total == nil || r.weight(one) <= r.most) && (r.count.until == nil || !strings.HasPrefix(r.each.Text(one), *r.count.until+"\n"))
}

// usualTotal is how many values the tests of one case share, where no Total says.
const usualTotal = 1_000_000

// generate puts tests together so that what one leaves behind spoils the next.
func (r *repeated) generate(random *rand.Rand, valid func(Question) bool) (Generated, error) {
	each, err := r.each.Generate(random, func(one Question) bool { return r.admits(one) && valid(joined(one)) })
	if err != nil || len(each.Small) == 0 {
		return Generated{Lost: each.Lost}, err
	}
	heaviest := slices.Concat(each.Small, each.Large)
	slices.SortStableFunc(heaviest, func(a, b Question) int { return cmp.Compare(r.weight(b), r.weight(a)) })
	lightest, counts := heaviest[len(heaviest)-1], r.count.tested(nil, nil)
	// fill takes count tests from the pool in turn, and the lightest for any that there is no room for.
	fill := func(cases []Question, count int, pool ...Question) []Question {
		count, room := counts.fit(count), r.most
		if r.total == nil {
			room = max(usualTotal, r.weight(heaviest[0])) + count*r.weight(lightest)
		}
		if room -= count * r.weight(lightest); room < 0 {
			return cases
		}
		tests := slices.Repeat([]Question{lightest}, count)
		for i := range tests {
			if extra := r.weight(pool[i%len(pool)]) - r.weight(lightest); extra <= room {
				tests[i], room = pool[i%len(pool)], room-extra
			}
		}
		return append(cases, joined(tests...))
	}
	if counts.high > maxLines {
		return Generated{}, tooManyValues()
	}
	all := Generated{Small: fill(nil, 0, each.Small...), Lost: each.Lost}
	for few := range slices.Chunk(each.Small, max(min(3, counts.high), 1)) {
		all.Small = fill(all.Small, len(few), few...)
	}
	for i, large := range each.Large {
		all.Large = fill(all.Large, 2, large, each.Small[i%len(each.Small)])
	}
	all.Large = fill(fill(all.Large, counts.high, each.Small...), counts.high, heaviest[:min(3, len(heaviest))]...)
	return all, nil
}

// amongTests judges one test in its place among the others.
type amongTests struct {
	Judge
	*repeated
	tests []Question
	place int
}

func (a amongTests) Fails(one Question) bool {
	tests := slices.Clone(a.tests)
	tests[a.place] = one
	return a.admits(one) && a.weight(one) <= a.weight(a.tests[a.place]) && a.Judge.Fails(joined(tests...))
}

// shrink keeps as few tests as it can, and then shrinks each.
func (r *repeated) shrink(q Question, judge Judge) Question {
	tests := slices.Clone(q.tests)
	inRuns(func() int { return len(tests) }, judge.Tired, func(start, end int) {
		if fewer := slices.Concat(tests[:start], tests[end:]); r.count.tested(nil, nil).has(len(fewer)) && judge.Fails(joined(fewer...)) {
			tests = fewer
		}
	})
	for i := 0; i < len(tests) && !judge.Tired(); i++ {
		tests[i] = r.each.Shrink(tests[i], amongTests{judge, r, tests, i})
	}
	return joined(tests...)
}
