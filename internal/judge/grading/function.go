package grading

import (
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/run"
	"github.com/algonote/algonote/internal/message"
)

// Grade grades a Go function, which takes and returns what the reference solution
// does, or is a func(io.Reader, io.Writer). Before it accepts one, it makes sure
// that the cases reject the problem's wrong solutions. docs/problems.md says how
// the function is run. A rejected function is no error.
func (p *Problem) Grade(solution any) (Report, error) {
	if err := p.Err(); err != nil {
		return Report{}, err
	}
	report, err := p.gradeFunction(solution, functionBudget)
	if err == nil && report.Verdict == Accepted && p.Number == 0 { // a test verifies the book's
		if err := p.rejectWrong(); err != nil {
			return Report{}, err
		}
	}
	return report, err
}

// adapt makes solution read and write text.
func (p *Problem) adapt(solution any) (*candidate, error) {
	t, value := p.task, reflect.ValueOf(solution)
	if streams := reflect.TypeFor[func(io.Reader, io.Writer)](); value.Kind() == reflect.Func && !value.IsNil() && value.CanConvert(streams) {
		stream, _ := reflect.TypeAssert[func(io.Reader, io.Writer)](value.Convert(streams))
		answer := func(input string, output io.Writer, _ func()) { stream(strings.NewReader(input), output) }
		return &candidate{Function: run.Function{Answer: answer}, trial: trial{problem: p, answer: p.answer}}, nil
	}
	f := t.bind(solution)
	if f == nil || !slices.Equal(f.results, t.solution.results) {
		return nil, message.New(
			"problem %s takes a %s or a func(io.Reader, io.Writer), not %T",
			"문제 %s의 풀이는 %s 또는 func(io.Reader, io.Writer) 꼴의 함수여야 합니다(받은 것: %T)",
			p.Key(), t.FunctionType(), solution)
	}
	answer := func(input string, output io.Writer, lap func()) {
		w := format.NewWriter(output)
		q, err := t.Layout.Read(strings.NewReader(input))
		if err == nil {
			err = t.write(w, f, q, lap)
		}
		if err != nil {
			panic(err)
		}
		_ = w.Flush() // the output of a run does not fail
	}
	return &candidate{Function: run.Function{Answer: answer}, trial: trial{problem: p, answer: p.reference, timedApart: true}}, nil
}
