package format

import (
	"math"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/algonote/algonote/internal/message"
)

// A Field is a value of the input, with its limits.
type Field struct {
	name      string
	sort      sort
	low, high bound
	reads     *[2]int // a range for reading alone
	base      int
	isPower   bool
	orZero    bool
	until     *string // the line that ends what it counts, which leaves it unwritten

	letters  []rune               // of a Word
	isLetter *[utf8.RuneSelf]bool // for those of ASCII
	spaced   bool                 // it is a Text
	choices  []string
	absent   bool // it holds the place of another command's field, and is 0
}

type sort uint8

const (
	integer sort = iota
	spelled      // a word, whose value is its number in a lexicon
	chosen
)

func areIntegers(fields []Field) bool {
	for i := range fields {
		if fields[i].sort != integer {
			return false
		}
	}
	return true
}

// Int returns a field. Each bound is an int or an expression in a string.
func Int(name string, low, high any) Field {
	return Field{name: name, low: boundOf(low), high: boundOf(high)}
}

// PowerOf allows only the powers of base within the range.
func (f Field) PowerOf(base int) Field {
	f.base, f.isPower = base, true
	return f
}

// OrZero also allows 0, as for an empty cell.
func (f Field) OrZero() Field {
	f.orZero = true
	return f
}

// Reads lets an input hold any value from low to high. Cases stay within the
// field's own, narrower range.
func (f Field) Reads(low, high int) Field {
	f.reads = &[2]int{low, high}
	return f
}

// Until makes a count one that the input does not state. What it counts ends at
// the line ending or, if that is empty, at the end of the file.
func (f Field) Until(ending string) Field {
	f.until = new(strings.Join(strings.Fields(ending), " "))
	return f
}

func (f *Field) compile(names scope) error {
	if f.absent {
		return nil
	}
	if err := f.validateWords(); err != nil {
		return err
	}
	if err := f.low.compile(names); err != nil {
		return err
	}
	if err := f.high.compile(names); err != nil {
		return err
	}
	if f.isPower && f.base < 2 {
		return message.New("%s: the base of a power must be at least 2", "%s: 거듭제곱의 밑은 2 이상이어야 합니다", f.name)
	}
	if !f.isConstant() {
		return nil
	}
	tested, read := f.tested(nil, nil), f.read(nil, nil)
	if !tested.has(tested.fit(0)) {
		return message.New("%s: no value lies from %d to %d", "%s: %d 이상 %d 이하에 맞는 값이 없습니다", f.name, tested.low, tested.high)
	}
	if read.low > tested.low || read.high < tested.high {
		return message.New("%s: Reads must include the whole range", "%s: Reads의 범위는 원래 범위를 포함해야 합니다", f.name)
	}
	return nil
}

func (f *Field) isConstant() bool { return f.low.formula == nil && f.high.formula == nil }

// tested returns the values that cases may hold.
func (f *Field) tested(numbers, row []int) span {
	return span{f.low.at(numbers, row), f.high.at(numbers, row), f.base, f.orZero}
}

// read returns the values that an input may hold.
func (f *Field) read(numbers, row []int) span {
	if f.reads != nil {
		return span{f.reads[0], f.reads[1], f.base, f.orZero}
	}
	return f.tested(numbers, row)
}

// allows reports whether a case may have value here.
func (f *Field) allows(value int, q *Question, row []int) bool {
	if f.sort == spelled && !f.absent {
		return f.misspelling(q.known.words[value], f.tested(q.Numbers, row)) == nil
	}
	return f.tested(q.Numbers, row).has(value)
}

// fit returns a tested value near value. It leaves a word as it is.
func (f *Field) fit(value int, numbers, row []int) int {
	if f.sort == spelled && !f.absent {
		return value
	}
	return f.tested(numbers, row).fit(value)
}

// A span is the values of a field at one place of one input.
type span struct {
	low, high int
	base      int // 0 unless they are its powers
	orZero    bool
}

func (s span) has(v int) bool {
	return s.low <= v && v <= s.high && (s.base == 0 || isPower(v, s.base)) || v == 0 && s.orZero
}

func isPower(v, base int) bool {
	if base == 2 {
		return v > 0 && bits.OnesCount(uint(v)) == 1
	}
	for v > 1 && v%base == 0 {
		v /= base
	}
	return v == 1
}

// powers lists the values of a span that has a base, in rising order.
func (s span) powers() []int {
	var values []int
	if s.orZero {
		values = append(values, 0)
	}
	for power := 1; power <= s.high; power *= s.base {
		if power >= s.low {
			values = append(values, power)
		}
		if power > math.MaxInt/s.base {
			break
		}
	}
	return values
}

// fit returns v, or else a value of the span near it. fit(0) is the plainest.
func (s span) fit(v int) int {
	if s.has(v) {
		return v
	}
	if s.base != 0 {
		if powers := s.powers(); len(powers) > 0 {
			above, _ := slices.BinarySearch(powers, v)
			return powers[max(above-1, 0)]
		}
	}
	return max(s.low, min(v, s.high))
}

// describe says what each value of a row must be.
func (s span) describe() *message.Message {
	var values *message.Message
	switch {
	case s.base == 2:
		values = message.New("a power of two from %d to %d", "%d 이상 %d 이하인 2의 거듭제곱", s.low, s.high)
	case s.base != 0:
		values = message.New("a power of %d from %d to %d", "%[2]d 이상 %[3]d 이하인 %[1]d의 거듭제곱", s.base, s.low, s.high)
	case s.high-s.low == 1:
		values = message.New("%d or %d", "%d 또는 %d", s.low, s.high)
	case s.high-s.low == 2:
		values = message.New("%d, %d or %d", "%d, %d 또는 %d", s.low, s.low+1, s.high)
	default:
		values = message.New("from %d to %d", "%d 이상 %d 이하", s.low, s.high)
	}
	return s.withZero(values)
}

// describeAs says what the number with this name must be, instead of v.
func (s span) describeAs(name string, v int) *message.Message {
	if s.base != 0 && s.low <= v && v <= s.high {
		return s.withZero(message.New("%s, a power of %d up to %d", "%[1]s(%[3]d 이하인 %[2]d의 거듭제곱)", name, s.base, s.high))
	}
	return s.withZero(message.New("%s from %d to %d", "%s(%d 이상 %d 이하)", name, s.low, s.high))
}

func (s span) withZero(values *message.Message) *message.Message {
	if s.orZero {
		return message.New("0 or %v", "0 또는 %v", values)
	}
	return values
}
