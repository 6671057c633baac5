package format

import (
	"io"
	"strconv"
	"strings"
)

const flushAt = 60 << 10

// A Writer buffers lines of output. After an error it writes nothing more, and
// Flush returns that error.
type Writer struct {
	to      io.Writer
	pending []byte
	err     error
}

// NewWriter returns a Writer to w.
func NewWriter(w io.Writer) *Writer {
	return &Writer{to: w}
}

// Collect returns all that write writes.
func Collect(write func(*Writer)) string {
	var text strings.Builder
	w := NewWriter(&text)
	write(w)
	_ = w.Flush() // a Builder does not fail
	return text.String()
}

// Ints writes one line of values with spaces between them.
func (w *Writer) Ints(values ...int) {
	text := w.pending
	for i, value := range values {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(value), 10)
	}
	w.endLine(text)
}

// Rows writes each row as Ints does.
func (w *Writer) Rows(rows [][]int) {
	for _, row := range rows {
		w.Ints(row...)
	}
}

// Line writes one line of text.
func (w *Writer) Line(text string) {
	w.endLine(append(w.pending, text...))
}

func (w *Writer) endLine(text []byte) {
	text = append(text, '\n')
	w.pending = text
	if len(text) >= flushAt {
		_ = w.Flush() // the last Flush reports it
	}
}

// Write passes a large block on without copying it.
func (w *Writer) Write(block []byte) (int, error) {
	if err := w.Flush(); err != nil {
		return 0, err
	}
	var n int
	n, w.err = w.to.Write(block)
	return n, w.err
}

// Flush writes what is buffered.
func (w *Writer) Flush() error {
	if w.err == nil && len(w.pending) > 0 {
		_, w.err = w.to.Write(w.pending)
	}
	w.pending = w.pending[:0]
	return w.err
}
