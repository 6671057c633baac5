package grading

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

// A function is someone's Go function that takes the values of an input.
type function struct {
	value      reflect.Value
	parameters []format.Parameter
	results    []reflect.Type // less a last one of type error
}

// bind returns nil unless f takes the values of the input, with or without its
// lengths, and then the extra types.
func (t *Task) bind(f any, extra ...reflect.Type) *function {
	value := reflect.ValueOf(f)
	if value.Kind() != reflect.Func || value.IsNil() || value.Type().IsVariadic() {
		return nil
	}
	ins, parameters := slices.Collect(value.Type().Ins()), t.Layout.Parameters()
	if len(ins) != len(parameters)+len(extra) {
		parameters = withoutLengths(parameters)
	}
	if len(ins) != len(parameters)+len(extra) || !slices.Equal(ins[len(parameters):], extra) {
		return nil
	}
	for i, p := range parameters {
		if !p.Accepts(ins[i]) {
			return nil
		}
	}
	results := slices.Collect(value.Type().Outs())
	if last := len(results) - 1; last >= 0 && results[last] == reflect.TypeFor[error]() {
		results = results[:last]
	}
	return &function{value, parameters, results}
}

func withoutLengths(parameters []format.Parameter) []format.Parameter {
	return slices.DeleteFunc(parameters, func(p format.Parameter) bool { return p.IsLength })
}

func (f *function) arguments(q format.Question) []reflect.Value {
	values := make([]reflect.Value, len(f.parameters))
	for i, p := range f.parameters {
		values[i] = p.Value(q, f.value.Type().In(i))
	}
	return values
}

func (f *function) call(q format.Question, extra ...reflect.Value) (results []reflect.Value, err error) {
	results = f.value.Call(append(f.arguments(q), extra...))
	if len(results) > len(f.results) {
		err, _ = results[len(f.results)].Interface().(error)
	}
	return results[:len(f.results)], err
}

// objection calls a function that returns a bool or an error.
func (f *function) objection(q format.Question, plain *message.Message, extra ...reflect.Value) *message.Message {
	results, err := f.call(q, extra...)
	if said, ok := err.(*message.Message); ok {
		return said
	}
	switch {
	case err != nil:
		return message.Plain(err.Error())
	case len(results) == 1 && !results[0].Bool():
		return plain
	}
	return nil
}

func (t *Task) bindAll() (err error) {
	if t.solution = t.bind(t.Solution); t.solution == nil || len(t.solution.results) == 0 {
		return t.misfit("Solution", t.Solution, ") …")
	}
	bindTest := func(f any, extra ...reflect.Type) *function {
		test := t.bind(f, extra...)
		if test == nil || test.value.Type().NumOut() != 1 || len(test.results) == 1 && test.results[0].Kind() != reflect.Bool {
			return nil
		}
		return test
	}
	if t.valid = bindTest(t.Valid); t.valid == nil && t.Valid != nil {
		return t.misfit("Valid", t.Valid, ") error")
	}
	if t.check = bindTest(t.Check, reflect.TypeFor[string]()); t.check == nil && t.Check != nil {
		return t.misfit("Check", t.Check, ", output string) error")
	}
	if t.check != nil && t.Layout.Repeats() {
		return message.New("Check cannot be used with Queries or Tests", "Check는 Queries나 Tests와 함께 쓸 수 없습니다")
	}
	if !(0 <= t.Tolerance && t.Tolerance < 1) {
		return message.New("Tolerance is a small error, such as 1e-6", "Tolerance는 1e-6처럼 작은 오차로 적어야 합니다")
	}
	t.tolerance = toleranceOf(t.Tolerance, t.solution.results)
	t.print, err = newPrinter(t.Print, t.solution.results)
	return err
}

func (t *Task) misfit(field string, f any, ending string) error {
	var texts []string
	for _, p := range withoutLengths(t.Layout.Parameters()) {
		texts = append(texts, fmt.Sprint(p.Name, " ", p.Type))
	}
	return message.New("for this Input, %s must be a func(%s%s, not %T", "이 Input에 맞는 %s의 타입은 func(%s%s입니다(받은 것: %T)",
		field, strings.Join(texts, ", "), ending, f)
}

// FunctionType returns the type of a solution, as Go writes it.
func (t *Task) FunctionType() string {
	if t.fault != nil || t.Signature != "" {
		return t.Signature
	}
	var parameters, results []string
	for i, p := range t.solution.parameters {
		// A reader cannot name the author's struct, and may use any with such fields.
		if in := t.solution.value.Type().In(i); in.Kind() != reflect.Slice || in.Elem().Kind() != reflect.Struct {
			p.Type = in.String()
		}
		parameters = append(parameters, p.Name+" "+p.Type)
	}
	for _, result := range t.solution.results {
		results = append(results, result.String())
	}
	if len(results) > 1 {
		results = []string{"(" + strings.Join(results, ", ") + ")"}
	}
	return fmt.Sprintf("func(%s) %s", strings.Join(parameters, ", "), results[0])
}
