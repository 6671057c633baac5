package function

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/judge/grading"
	"github.com/algonote/algonote/internal/message"
)

// A Call shows an input as the reader's function met it. Where the input has several
// tests, each text has a line for each.
type Call struct {
	Text     string `json:"call"` // such as solution(7, [1, 2])
	Expected string `json:"expected"`
	Returned string `json:"returned"` // empty if it did not return

	// Difference is nil, or says where the result first differs from the only right one.
	Difference *message.Message `json:"-"`
	// Later counts the calls after that one.
	Later int `json:"-"`
}

// callText returns the calls that an input stands for.
func (f *Form) callText(input string) (string, error) {
	encoded, err := f.Encode(input)
	return joined(lines(encoded), "\n", func(line string) string { return spaced("solution(" + line[1:len(line)-1] + ")") }), err
}

// Show describes the last run on an input. Without isTested it leaves the answer out,
// which may take too long to find.
func (p *Program) Show(input string, isTested bool) (call Call, err error) {
	if call.Text, err = p.callText(input); err != nil {
		return call, err
	}
	questions, _ := p.split(input) // callText has read it
	var expected []string
	returned := lines(p.returned[input])
	for i, q := range questions {
		var got []reflect.Value
		if i < len(returned) {
			if values, fits := decode(returned[i], grading.ResultTypes(p.problem)); fits {
				got, returned[i] = values, literal(values...)
			}
		}
		if !isTested {
			continue
		}
		want, err := grading.Results(p.problem, q)
		if err != nil {
			return call, err
		}
		expected = append(expected, literal(want...))
		if got != nil && call.Difference == nil && grading.IsExact(p.problem) && p.printed(want) != p.printed(got) {
			if call.Difference, call.Later = difference(want, got), len(questions)-1-i; len(questions) > 1 {
				call.Difference = message.New("in call %d, %v", "%d번째 호출에서 %v", i+1, call.Difference)
			}
		}
	}
	call.Expected, call.Returned = joined(expected, "\n", spaced), joined(returned, "\n", spaced)
	return call, nil
}

func (f *Form) printed(results []reflect.Value) string {
	return format.Collect(func(w *format.Writer) { _ = grading.PrintResults(f.problem, w, 0, results) }) // the run has told of a failure
}

// difference takes results that are not all equal.
func difference(want, got []reflect.Value) *message.Message {
	var path strings.Builder
	at := 0
	for at < len(want)-1 && literal(want[at]) == literal(got[at]) {
		at++
	}
	if len(want) > 1 {
		fmt.Fprintf(&path, "[%d]", at)
	}
	a, b := want[at], got[at]
	for a.Kind() == reflect.Slice || a.Kind() == reflect.Array {
		if a.Len() != b.Len() {
			return message.New("the length of the result%s differs: expected %d, got %d", "반환값%s의 길이가 다릅니다. 정답은 %d개, 반환한 값은 %d개입니다", path.String(), a.Len(), b.Len())
		}
		if a.Len() == 0 {
			break
		}
		for at = 0; at < a.Len()-1 && literal(a.Index(at)) == literal(b.Index(at)); {
			at++
		}
		fmt.Fprintf(&path, "[%d]", at)
		a, b = a.Index(at), b.Index(at)
	}
	const longest = 60
	wanted, returned := message.Clip(literal(a), longest), message.Clip(literal(b), longest)
	if path.Len() == 0 {
		return message.New("the result differs: expected %s, got %s", "반환값이 다릅니다. 정답은 %s, 반환한 값은 %s입니다", wanted, returned)
	}
	return message.New("the result differs at %s: expected %s, got %s", "반환값의 %s 자리가 다릅니다. 정답은 %s, 반환한 값은 %s입니다", path.String(), wanted, returned)
}

// Compare judges the output that Runner made for q, as [grading.Problem.Compare] does.
func (f *Form) Compare(q format.Question, output string) (reason *message.Message, err error) {
	_, reason, err = f.problem.Compare(q, output)
	return reason, err
}
