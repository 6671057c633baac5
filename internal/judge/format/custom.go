package format

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// own is an input in a format that only its author's functions know.
type own struct {
	size     Field
	result   reflect.Type
	parse    func(text string) (reflect.Value, error)
	generate func(random *rand.Rand, size int) string
}

// Custom is a whole input that read reads, and that generate makes in any size.
func Custom[T any](size Field, read func(string) (T, error), generate func(*rand.Rand, int) string) Shape {
	p := part{kind: custom, cells: []Field{size}, own: &own{size, reflect.TypeFor[T](), nil, generate}}
	if read == nil || generate == nil {
		p.fault = message.New("Custom needs both of its functions", "Custom에는 함수 두 개가 모두 있어야 합니다")
	}
	p.own.parse = func(text string) (value reflect.Value, err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = message.New("it is not in the problem's format (%v)", "문제의 입력 형식에 맞지 않습니다(%v)", cause)
			}
		}()
		result, err := read(text)
		return reflect.ValueOf(&result).Elem(), err
	}
	return p
}

// read gives the author's function plain text: an LF after each line, no blank
// line, and no space at either end of a line.
func (o *own) read(from reader) (Question, error) {
	var text strings.Builder
	for from.expect(maxCells); ; {
		line, cause := from.nextLine()
		if cause != nil {
			return Question{}, from.fault(cause, message.New("the problem's input", "문제의 입력"))
		}
		if len(line) == 0 {
			break
		}
		text.WriteString(plainSpaces(line) + "\n")
	}
	if _, err := o.parse(text.String()); err != nil {
		return Question{}, message.New("the input cannot be read: %v", "입력을 읽을 수 없습니다: %v", err)
	}
	return Question{text: text.String()}, nil
}

func (o *own) draw(random *rand.Rand, size int) (Question, error) {
	text := o.generate(random, size)
	q, err := o.read(reader{scanner: newScanner(strings.NewReader(text))})
	if err != nil {
		err = message.New("the generator of Custom made %q for %s = %d, but %v", "Custom의 생성 함수가 %[2]s = %[3]d에서 만든 입력은 %[1]q입니다. %[4]v",
			message.Clip(text, 60), o.size.name, size, err)
	}
	return q, err
}

// shrink looks for a failure among smaller generated inputs, and then drops the
// lines that the reader can do without.
func (o *own) shrink(best Question, judge Judge) Question {
	const triesPerSize = 4
	random, sizes := rand.New(rand.NewPCG(0, 0)), o.size.tested(nil, nil)
search:
	for size := sizes.low; size <= sizes.high; size += 1 + (size-sizes.low)/3 {
		for range triesPerSize {
			q, err := o.draw(random, sizes.fit(size))
			if err != nil || len(q.text) >= len(best.text) || judge.Tired() {
				break search
			}
			if judge.Fails(q) {
				best = q
				break search
			}
		}
	}
	lines, wasted := slices.Collect(strings.Lines(best.text)), 0
	inRuns(func() int { return len(lines) }, func() bool { return judge.Tired() || wasted > mostWasted }, func(start, end int) {
		fewer := slices.Concat(lines[:start], lines[end:])
		q := Question{text: strings.Join(fewer, "")}
		if _, err := o.parse(q.text); err != nil || q.text == "" {
			wasted += len(q.text)
		} else if judge.Fails(q) {
			best, lines = q, fewer
		}
	})
	return best
}
