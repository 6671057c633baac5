package verdict

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/judge/problem"
)

// drawings holds, by [identity], the function given to kit.Illustrate.
var drawings sync.Map

// identity tells problems apart. Two authors' may share a name, and one of the
// book's is made anew each time that it is found.
func identity(p *problem.Problem) any {
	if p.Number != 0 {
		return p.Number
	}
	return p
}

// Illustrate keeps the function that draws p's counterexamples.
func Illustrate(p *problem.Problem, drawing any) {
	drawings.Store(identity(p), drawing)
	grading.CollectEvidence(p)
}

func illustrate(h *trace.Handle, p *problem.Problem, report problem.Report) {
	// A counterexample that could not be shrunk may be too large to draw.
	const longestDrawn = 4000
	drawing, found := drawings.Load(identity(p))
	if !found || len(report.Input) > longestDrawn {
		return
	}
	r := h.Run()
	arguments, err := p.Arguments(report.Input)
	r.Check(err)
	if report.Verdict != problem.WrongAnswer {
		report.Actual = "" // what a program wrote before it was stopped is no answer
	}
	r.Confirms = func(mistake any) bool { return confirms(r, p, report.Evidence, mistake) }
	function := reflect.ValueOf(drawing)
	values, fits := fit(function, append([]any{h}, arguments...))
	if !fits {
		values, fits = fit(function, append(append([]any{h}, arguments...), report.Expected, report.Actual))
	}
	// The verdict matters more than its picture, so a drawing that fails only says so.
	r.Attempt("반례를 그리지 못했습니다", func() {
		switch {
		case fits:
			function.Call(values)
		case !hasManyQueries(p, report.Input):
			r.Refuse("그리는 함수는 *kit.Frame, 풀이의 인자들, 그리고 원한다면 정답과 출력 문자열을 받아야 합니다. 받은 것: %T", drawing)
		}
	})
}

// confirms reports whether mistake gives the reader's output wherever it gives any.
func confirms(r *trace.Run, p *problem.Problem, evidence []grading.Answer, mistake any) bool {
	const leastWrong = 3 // fewer may agree by chance
	function, wrong := reflect.ValueOf(mistake), 0
	for i, answer := range evidence {
		arguments, err := p.Arguments(answer.Input)
		r.Check(err)
		values, fits := fit(function, arguments)
		if !fits || function.Type().NumOut() != 1 {
			r.Refuse("Confirms에는 풀이의 인자들을 받아 값 하나를 돌려주는 함수를 넘겨야 합니다. 받은 것: %T", mistake)
		}
		switch output := function.Call(values)[0].Interface(); {
		case output == nil && i > 0: // the first is the counterexample itself
		case output == nil || !slices.Equal(strings.Fields(fmt.Sprint(output)), strings.Fields(answer.Output)):
			return false
		case answer.IsWrong:
			wrong++
		}
	}
	return wrong >= leastWrong
}

func hasManyQueries(p *problem.Problem, input string) bool {
	q, _ := p.Read(strings.NewReader(input)) // Arguments has read it
	return len(p.Task().Layout.Split(q)) > 1
}

// fit converts arguments to a function's parameters, if they are of those kinds.
func fit(function reflect.Value, arguments []any) (values []reflect.Value, fits bool) {
	if function.Kind() != reflect.Func || function.Type().NumIn() != len(arguments) {
		return nil, false
	}
	for i, argument := range arguments {
		value, want := reflect.ValueOf(argument), function.Type().In(i)
		if value.Kind() != want.Kind() || !value.CanConvert(want) {
			return nil, false
		}
		values = append(values, value.Convert(want))
	}
	return values, true
}
