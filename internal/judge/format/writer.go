package format

import (
	"io"
	"slices"
	"strings"
)

const (
	bufferBytes  = 64 << 10
	valuesAtOnce = 256
)

// A Writer buffers lines of output. After an error it writes nothing more, and
// Flush returns that error.
type Writer struct {
	to      io.Writer
	pending []byte
	err     error
}

// NewWriter returns a Writer to w.
func NewWriter(w io.Writer) *Writer {
	return &Writer{to: w, pending: make([]byte, 0, bufferBytes)}
}

// Collect returns all that write writes.
func Collect(write func(*Writer)) string {
	var text strings.Builder
	w := &Writer{to: &text} // most texts are far shorter than the usual buffer
	write(w)
	_ = w.Flush() // a Builder does not fail
	return text.String()
}

// Ints writes one line of values with spaces between them.
func (w *Writer) Ints(values ...int) {
	if len(values) == 0 {
		w.Line("")
	}
	w.Table(values, len(values))
}

// Table writes values with width of them on each line.
func (w *Writer) Table(values []int, width int) {
	for len(values) > 0 {
		// A few whole lines at a time, so that the room they may need is small.
		count := min(len(values), max(valuesAtOnce/width, 1)*width)
		room := count * len(slot{})
		if len(w.pending)+room > cap(w.pending) {
			w.pending = slices.Grow(w.send(w.pending), room)
		}
		end := len(w.pending)
		end += putInts(w.pending[end:end+room], values[:count], width)
		w.pending, values = w.pending[:end], values[count:]
	}
}

// Rows writes each row as Ints does.
func (w *Writer) Rows(rows [][]int) {
	for _, row := range rows {
		w.Ints(row...)
	}
}

// Line writes one line of text.
func (w *Writer) Line(text string) {
	w.pending = append(append(w.pending, text...), '\n')
	if len(w.pending) >= bufferBytes {
		w.pending = w.send(w.pending)
	}
}

// Write buffers a small block, and passes a large one on without copying it.
func (w *Writer) Write(block []byte) (int, error) {
	if len(block) < bufferBytes/2 && len(w.pending)+len(block) <= cap(w.pending) {
		w.pending = append(w.pending, block...)
		return len(block), w.err
	}
	if err := w.Flush(); err != nil {
		return 0, err
	}
	var n int
	n, w.err = w.to.Write(block)
	return n, w.err
}

// Flush writes what is buffered.
func (w *Writer) Flush() error {
	w.pending = w.send(w.pending)
	return w.err
}

// send writes text and returns it emptied.
func (w *Writer) send(text []byte) []byte {
	if w.err == nil && len(text) > 0 {
		_, w.err = w.to.Write(text)
	}
	return text[:0]
}
