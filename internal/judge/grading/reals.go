package grading

import (
	"cmp"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/message"
)

// usualTolerance is that of a problem with real answers that states none.
const usualTolerance = 1e-6

// numbersIn reports whether floats and integers occur in a result.
func numbersIn(t reflect.Type, seen map[reflect.Type]bool) (reals, integers bool) {
	if seen[t] {
		return false, false
	}
	seen[t] = true
	switch t.Kind() {
	case reflect.Float32, reflect.Float64:
		return true, false
	case reflect.Slice, reflect.Array, reflect.Pointer, reflect.Map:
		return numbersIn(t.Elem(), seen)
	case reflect.Struct:
		for field := range t.Fields() {
			r, i := numbersIn(field.Type, seen)
			reals, integers = reals || r, integers || i
		}
		return reals, integers
	}
	return false, true // a text may hold integers too
}

// toleranceOf returns nil if the answers have no real numbers.
func toleranceOf(stated float64, results []reflect.Type) *tolerance {
	var reals, integers bool
	for _, result := range results {
		r, i := numbersIn(result, map[reflect.Type]bool{})
		reals, integers = reals || r, integers || i
	}
	if !reals && stated == 0 {
		return nil
	}
	return &tolerance{error: cmp.Or(stated, usualTolerance), onlyReals: !integers}
}

// formatReal writes no exponent, and always a point, which tells a real from an integer.
func formatReal(value float64, bits int) string {
	text := strconv.FormatFloat(value, 'f', -1, bits)
	if value == math.Trunc(value) && !math.IsInf(value, 0) {
		text += ".0"
	}
	return text
}

// A tolerance compares outputs that have real numbers in them.
type tolerance struct {
	error     float64 // absolute up to 1, and relative above
	onlyReals bool    // no number is an integer, however it is printed
}

// accepts reports whether a word that differs is near enough, and whether the
// wanted one is a real at all.
func (t tolerance) accepts(wanted, printed string) (isNear, isReal bool) {
	want, err := strconv.ParseFloat(wanted, 64)
	if err != nil || math.IsInf(want, 0) || math.IsNaN(want) {
		return false, false
	}
	got, err := strconv.ParseFloat(printed, 64)
	if !t.onlyReals && !strings.ContainsAny(wanted, ".eE") {
		// The author's Print may have dropped the point.
		return strings.TrimRight(printed, "0") == wanted+".", false
	}
	// The slack is for an error of exactly the tolerance, which binary cannot hold.
	return err == nil && math.Abs(got-want) <= t.error*max(1, math.Abs(want))*(1+1e-9), true
}

// firstDifference is the plain one, but for numbers that are near enough.
func (t tolerance) firstDifference(expected, actual string, exactLines bool) (line int, reason *message.Message) {
	want, got := words{rest: expected, line: 1}, words{rest: actual, line: 1}
	for nth := 1; ; nth++ {
		wanted, printed := want.next(), got.next()
		isNear, isReal := t.accepts(wanted, printed)
		switch {
		case wanted == "" && printed == "":
			return 0, nil
		case printed == "":
			return want.line, message.New("value %d is missing: expected %q", "%d번째 값이 없습니다. 정답은 %q입니다", nth, message.Clip(wanted, quoted))
		case wanted == "":
			return got.line, message.New("the output should end before value %d", "출력이 끝나야 하는데 %d번째 값부터 더 있습니다", nth)
		case exactLines && want.line != got.line:
			return got.line, message.New("value %d belongs on line %d", "%d번째 값은 %d번째 줄에 있어야 합니다", nth, want.line)
		case isNear || wanted == printed:
		case isReal:
			return got.line, message.New("value %d differs: expected %s with an error of at most %s, got %q", "%d번째 값이 다릅니다. 정답은 %s(허용 오차 %s), 출력은 %q입니다",
				nth, message.Clip(wanted, quoted), strconv.FormatFloat(t.error, 'f', -1, 64), message.Clip(printed, quoted))
		default:
			return got.line, valueDiffers(nth, wanted, printed)
		}
	}
}
