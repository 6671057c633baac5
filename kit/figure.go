package kit

import (
	"fmt"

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
