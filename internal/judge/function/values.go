package function

import (
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/judge/format"
	"github.com/algonote/algonote/internal/message"
)

// An encoder writes the JSON that every harness reads: it has no spaces, and in a
// string a backslash only ever stands before a quote or another backslash.
type encoder struct {
	text   []byte
	isWide bool // an integer needed more than 32 bits
}

func (e *encoder) separate() {
	if last := len(e.text) - 1; last >= 0 && e.text[last] != '[' && e.text[last] != '\n' {
		e.text = append(e.text, ',')
	}
}

func (e *encoder) Open() {
	e.separate()
	e.text = append(e.text, '[')
}

func (e *encoder) Close() { e.text = append(e.text, ']') }

func (e *encoder) Int(value int) {
	e.separate()
	e.text, e.isWide = strconv.AppendInt(e.text, int64(value), 10), e.isWide || value < math.MinInt32 || value > math.MaxInt32
}

func (e *encoder) Text(value string) {
	e.separate()
	e.text = append(e.text, '"')
	for _, letter := range []byte(value) {
		if letter == '"' || letter == '\\' {
			e.text = append(e.text, '\\')
		}
		e.text = append(e.text, letter)
	}
	e.text = append(e.text, '"')
}

func (e *encoder) result(value reflect.Value) {
	switch value.Kind() {
	case reflect.Slice, reflect.Array:
		e.Open()
		for i := range value.Len() {
			e.result(value.Index(i))
		}
		e.Close()
	case reflect.String:
		e.Text(value.String())
	default:
		e.separate()
		e.text = fmt.Append(e.text, value)
	}
}

// literal writes one result as it is, and several as an array.
func literal(results ...reflect.Value) string {
	var e encoder
	for _, value := range results {
		e.result(value)
	}
	if len(results) > 1 {
		return "[" + string(e.text) + "]"
	}
	return string(e.text)
}

// split returns a question for each call that an input asks for.
func (f *Form) split(input string) ([]format.Question, error) {
	q, err := f.problem.Read(strings.NewReader(input))
	if err != nil {
		return nil, err
	}
	return f.problem.Task().Layout.Split(q), nil
}

// Encode returns what the harness reads for an input: each call's arguments on a line.
func (f *Form) Encode(input string) (string, error) {
	calls, err := f.split(input)
	var e encoder
	for _, call := range calls {
		e.Open()
		for _, p := range f.parameters {
			e.isWide = false
			if p.Write(call, &e); e.isWide && !p.holdsLong() {
				return "", message.New("%s is outside the limits of the statement", "%s의 값이 문제의 제한을 벗어났습니다", p.name)
			}
		}
		e.text = append(e.text, "]\n"...)
	}
	return string(e.text), err
}

func (v variable) holdsLong() (holds bool) {
	for _, field := range v.fields {
		holds = holds || field.kind == long
	}
	return holds
}

// spaced lays JSON out for people, with a space after each comma and in lines of a fair length.
func spaced(compact string) string {
	const afterRow, anywhere = 56, 88
	var out strings.Builder
	column, inString, isEscaped := 0, false, false
	for i, letter := range []byte(compact) {
		out.WriteByte(letter)
		switch column++; {
		case isEscaped:
			isEscaped = false
		case inString:
			inString, isEscaped = letter != '"', letter == '\\'
		case letter == '"':
			inString = true
		case letter == ',' && (column > anywhere || column > afterRow && compact[i-1] == ']'):
			out.WriteString("\n  ")
			column = 2
		case letter == ',':
			out.WriteByte(' ')
			column++
		}
	}
	return out.String()
}

// A decoder reads a result. Package json would take null for anything, and any length for an array.
type decoder struct{ rest string }

// decode reports whether a line of the harness's holds results of these types.
func decode(line string, types []reflect.Type) (results []reflect.Value, fits bool) {
	d := decoder{line}
	for _, t := range types {
		results = append(results, reflect.New(t).Elem())
	}
	if len(results) == 1 {
		return results, d.value(results[0]) && d.rest == ""
	}
	count, fits := d.list(func(i int) bool { return i < len(results) && d.value(results[i]) })
	return results, fits && count == len(results) && d.rest == ""
}

func (d *decoder) takes(sign string) (found bool) {
	d.rest, found = strings.CutPrefix(d.rest, sign)
	return found
}

func (d *decoder) list(item func(i int) bool) (count int, fits bool) {
	if !d.takes("[") {
		return 0, false
	}
	for ; !d.takes("]"); count++ {
		if count > 0 && !d.takes(",") || !item(count) {
			return count, false
		}
	}
	return count, true
}

func (d *decoder) value(into reflect.Value) bool {
	switch {
	case into.Kind() == reflect.Slice:
		_, fits := d.list(func(i int) bool {
			into.Grow(1)
			into.SetLen(i + 1)
			return d.value(into.Index(i))
		})
		return fits
	case into.Kind() == reflect.Array:
		count, fits := d.list(func(i int) bool { return i < into.Len() && d.value(into.Index(i)) })
		return fits && count == into.Len()
	case strings.HasPrefix(d.rest, `"`):
		return into.Kind() == reflect.String && d.text(into)
	}
	end := 0
	for end < len(d.rest) && d.rest[end] != ',' && d.rest[end] != ']' {
		end++
	}
	word := d.rest[:end]
	d.rest = d.rest[end:]
	return setWord(into, word)
}

func (d *decoder) text(into reflect.Value) bool {
	for end := 1; end < len(d.rest); end++ {
		switch d.rest[end] {
		case '\\':
			end++
		case '"':
			quoted, plain := d.rest[:end+1], d.rest[1:end]
			if strings.Contains(plain, `\`) && json.Unmarshal([]byte(quoted), &plain) != nil {
				return false
			}
			d.rest = d.rest[end+1:]
			into.SetString(plain)
			return true
		}
	}
	return false
}

// setWord also takes 0 and 1 for a boolean, and an integer for a string, as statements print them so.
func setWord(into reflect.Value, word string) bool {
	switch {
	case into.CanInt():
		value, err := strconv.ParseInt(word, 10, into.Type().Bits())
		into.SetInt(value)
		return err == nil
	case into.CanUint():
		value, err := strconv.ParseUint(word, 10, into.Type().Bits())
		into.SetUint(value)
		return err == nil
	case into.CanFloat():
		value, err := strconv.ParseFloat(word, 64)
		into.SetFloat(value)
		return err == nil
	case into.Kind() == reflect.Bool:
		value, err := strconv.ParseBool(word)
		into.SetBool(value)
		return err == nil
	}
	into.SetString(word)
	return isInteger(word)
}

func isInteger(word string) bool {
	digits := strings.TrimPrefix(word, "-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}
