package format

import (
	"slices"

	"github.com/algonote/algonote/internal/message"
)

const maxQueries = 1_000_000

// A Field is one number of the input, from 1 to a limit.
type Field struct {
	Name string
	Max  int
	// MaxOf, if set, replaces Max by a limit that depends on the first field.
	MaxOf func(first int) int
}

func (f Field) max(values []int) int {
	if f.MaxOf != nil {
		return f.MaxOf(values[0])
	}
	return f.Max
}

// readLine reads the fields from start up to end, which share a line, into
// the same places of values.
func readLine(s *scanner, fields []Field, values []int, start, end int) (cause, expected *message.Message) {
	if cause := s.ints(values[start:end]); cause != nil {
		return cause, describe(fields[start:end])
	}
	for i := start; i < end; i++ {
		if limit := fields[i].max(values); values[i] < 1 || values[i] > limit {
			return outOfRange(values[i]), describe([]Field{{Name: fields[i].Name, Max: limit}})
		}
	}
	return nil, nil
}

func describe(fields []Field) *message.Message {
	first := message.New("%s from 1 to %d", "%s(1 이상 %d 이하)", fields[0].Name, fields[0].Max)
	if fields[0].MaxOf != nil {
		first = message.New("%s", "%s", fields[0].Name)
	}
	if len(fields) == 1 {
		return first
	}
	return message.New("%v and %v", "%v, %v", first, describe(fields[1:]))
}

// Args is a few numbers, listed line by line.
type Args [][]Field

func (a Args) read(s *scanner) (Question, error) {
	fields := slices.Concat(a...)
	values := make([]int, len(fields))
	start := 0
	for _, line := range a {
		if cause, expected := readLine(s, fields, values, start, start+len(line)); cause != nil {
			return Question{}, s.fault(cause, expected)
		}
		start += len(line)
	}
	return Question{Args: values}, nil
}

// Text implements Format.
func (a Args) Text(q Question) string {
	return Collect(func(w *Writer) {
		values := q.Args
		for _, line := range a {
			w.Ints(values[:len(line)]...)
			values = values[len(line):]
		}
	})
}

// Queries is a count T and then T lines, each with these fields.
type Queries []Field

func (f Queries) read(s *scanner) (Question, error) {
	count, err := Args{{{Name: "T", Max: maxQueries}}}.read(s)
	if err != nil {
		return Question{}, err
	}
	total, width := count.Args[0], len(f)
	values := make([]int, total*width)
	for i := 0; i < total; i++ {
		if width == 1 {
			if i += s.plainColumn(values[i:], f[0].Max); i == total {
				break
			}
		}
		if cause, expected := readLine(s, f, values[i*width:], 0, width); cause != nil {
			return Question{}, s.fault(cause,
				message.New("query %d of %d: %v", "질의 %[2]d개 중 %[1]d번째의 %[3]v", i+1, total, expected))
		}
	}
	return Question{Queries: values}, nil
}

// Text implements Format.
func (f Queries) Text(q Question) string {
	return Collect(func(w *Writer) {
		w.Ints(len(q.Queries) / len(f))
		w.Table(q.Queries, len(f))
	})
}
