package kit

import (
	"context"
	"fmt"
	"math/big"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Frame is one picture of a figure, while it is being drawn.
type Frame trace.Handle

func (f *Frame) run() *trace.Run { return (*trace.Handle)(f).Run() }

// Figure shows what draw adds to its frame, and keeps its controls and its
// player live. Outside a notebook it displays nothing.
//
// In the browser, the cell has no files, network or input, and its clock and
// random numbers are not the kernel's. If that changes the first picture, the
// figure says so. One drawing may take 10 seconds there.
func Figure(title string, draw func(f *Frame)) {
	notebook.ShowOwn(trace.Figure(notebook.NextName(), title, func(h *trace.Handle) { draw((*Frame)(h)) }))
}

// Caption says what the picture shows, in the manner of [fmt.Printf]. In a
// player it is one more step, which shows how the run ended.
func (f *Frame) Caption(format string, args ...any) {
	if r := f.run(); !r.IsMeasuring() {
		r.Summary = fmt.Sprintf(format, args...)
	}
}

// Refuse ends the drawing, and tells the reader why their input will not do.
// The last good picture stays.
func (f *Frame) Refuse(format string, args ...any) { f.run().Refuse(format, args...) }

// Check refuses with err, unless it is nil.
func (f *Frame) Check(err error) { f.run().Check(err) }

// Tabulate adds a row to the numbers under 표로 보기; the first is the heading.
// Views list their own numbers, all but a [Scene].
func (f *Frame) Tabulate(cells ...any) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		if n, isInt := cell.(int); isInt {
			cell = Commas(n)
		}
		row[i] = fmt.Sprint(cell)
	}
	if r := f.run(); !r.IsMeasuring() {
		r.Table = append(r.Table, row)
	}
}

// BigCommas is [Commas] for a count of any size.
func BigCommas(count *big.Int) string { return figure.Commas(count) }

// Progress tells the share of long work that is done, from 0 to 1. The book's own
// figures show it, and may then find their [Frame.Context] cancelled.
func (f *Frame) Progress(done float64) { f.run().Progress(done) }

// Context is cancelled when nobody waits for the picture any more.
func (f *Frame) Context() context.Context { return f.run().Context }
