package grading

import (
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

// A printer writes the results of a function as the problem's output.
type printer func(w *format.Writer, results []reflect.Value)

func newPrinter(custom any, results []reflect.Type) (printer, error) {
	if custom == nil {
		if i := slices.IndexFunc(results, func(t reflect.Type) bool { return dimensions(t) > 2 }); i >= 0 {
			return nil, message.New("a result of type %v needs Print", "%v 타입의 결과를 출력하려면 Print가 있어야 합니다", results[i])
		}
		return printEach, nil
	}
	f := reflect.ValueOf(custom)
	if f.Kind() != reflect.Func || f.IsNil() || f.Type().IsVariadic() || f.Type().NumIn() == 0 ||
		!reflect.TypeFor[*format.Writer]().AssignableTo(f.Type().In(0)) || !slices.Equal(slices.Collect(f.Type().Ins())[1:], results) {
		return nil, message.New("Print must be a %v, not %T", "Print의 타입은 %v여야 합니다(받은 것: %T)",
			reflect.FuncOf(append([]reflect.Type{reflect.TypeFor[io.Writer]()}, results...), nil, false), custom)
	}
	return func(w *format.Writer, results []reflect.Value) {
		f.Call(append([]reflect.Value{reflect.ValueOf(w)}, results...))
	}, nil
}

// dimensions is 0 for a type that prints as a word, 1 for a line of them and 2
// for several lines. More cannot be printed.
func dimensions(t reflect.Type) int {
	switch kind := t.Kind(); {
	case t.Implements(reflect.TypeFor[fmt.Stringer]()), reflect.Bool <= kind && kind <= reflect.Float64, kind == reflect.String:
		return 0
	case kind == reflect.Slice && t.Elem() != t, kind == reflect.Array:
		return 1 + dimensions(t.Elem())
	}
	return 3
}

// printEach starts a line for each result, each row and each string of a list.
func printEach(w *format.Writer, results []reflect.Value) {
	for _, result := range results {
		switch value := result.Interface().(type) {
		case int:
			w.Ints(value)
		case []int:
			w.Ints(value...)
		case []string:
			for _, line := range value {
				w.Line(line)
			}
		default:
			printAny(w, result)
		}
	}
}

func wordOf(value reflect.Value) string {
	if value.CanFloat() && !value.Type().Implements(reflect.TypeFor[fmt.Stringer]()) {
		return formatReal(value.Float(), value.Type().Bits())
	}
	return fmt.Sprint(value)
}

func printAny(w *format.Writer, value reflect.Value) {
	switch dimensions(value.Type()) {
	case 0:
		w.Line(wordOf(value))
	case 1:
		var words []string
		for _, element := range value.Seq2() {
			words = append(words, wordOf(element))
		}
		w.Line(strings.Join(words, " "))
	default:
		for _, row := range value.Seq2() {
			if row.Type() == reflect.TypeFor[[]string]() {
				printAny(w, row)
			} else {
				printEach(w, []reflect.Value{row})
			}
		}
	}
}
