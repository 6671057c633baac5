package judge

import (
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/format"
	"github.com/algonote/algonote/internal/message"
	"github.com/algonote/algonote/internal/run"
)

// A signature is the natural type of a function that solves a problem.
type signature struct {
	text string
	// bind returns nil for a solution of another type.
	bind func(solution any) caller
	// answer, if set, replaces the problem's, for a function that gives only a part.
	answer answerFunc
}

// A caller calls a solution and writes its result in the output format.
type caller func(w *format.Writer, q question)

// takes returns the signature of functions of type F, as text shows it.
func takes[F any](text string, call func(f F, w *format.Writer, q question)) signature {
	return signature{text: text, bind: func(solution any) caller {
		f, ok := as[F](solution)
		if !ok {
			return nil
		}
		return func(w *format.Writer, q question) { call(f, w, q) }
	}}
}

// as is a type assertion that also lets a named function type through.
func as[F any](solution any) (f F, ok bool) {
	value, want := reflect.ValueOf(solution), reflect.TypeFor[F]()
	if value.Kind() != reflect.Func || value.IsNil() || !value.CanConvert(want) {
		return f, false
	}
	f, ok = value.Convert(want).Interface().(F)
	return f, ok
}

// adapt makes solution read and write text, and returns the answer to expect.
func (p *Problem) adapt(solution any) (run.Function, answerFunc, error) {
	if stream, ok := as[func(io.Reader, io.Writer)](solution); ok {
		return func(input string, output io.Writer, _ func()) { stream(strings.NewReader(input), output) }, p.answer, nil
	}
	call := p.signature.bind(solution)
	if call == nil {
		return nil, nil, message.New(
			"problem %d takes a %s or a func(io.Reader, io.Writer), not %T",
			"%d번 문제의 풀이는 %s 또는 func(io.Reader, io.Writer) 꼴의 함수여야 합니다(받은 것: %T)",
			p.Number, p.signature.text, solution)
	}
	answer := p.answer
	if p.signature.answer != nil {
		answer = p.signature.answer
	}
	return func(input string, output io.Writer, lap func()) {
		q, err := format.Read(p.input, strings.NewReader(input))
		if err != nil {
			panic(err) // the judge wrote this input
		}
		w := format.NewWriter(output)
		for _, one := range p.calls(q) {
			lap()
			call(w, one)
		}
		_ = w.Flush() // the worker's output does not fail
	}, answer, nil
}

// calls splits q into the questions of single calls, which are timed apart.
func (p *Problem) calls(q question) []question {
	fields, ok := p.input.(format.Queries)
	if !ok {
		return []question{q}
	}
	var calls []question
	for query := range slices.Chunk(q.Queries, len(fields)) {
		calls = append(calls, question{Queries: query})
	}
	return calls
}
