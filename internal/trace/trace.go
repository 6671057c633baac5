// Package trace follows code while a figure runs it: its calls, its work and
// its steps, and the views that the player shows at the reader's step. The kit
// and the lessons' observers of algo both report to a [Run].
package trace

import (
	"slices"
	"sync/atomic"

	"github.com/algonote/algonote/internal/figure"
)

// A Run is one drawing of a figure.
type Run struct {
	*figure.Frame
	*Calls
	player

	Summary string // the caption of the finished run
	Key     string // names the next control, in place of its label
	Picks   int    // views that take a click so far

	views    []*view
	listings []Listing
}

// A Handle is a Run with nothing exported. kit.Frame is defined as one, so that
// authors see only the kit's methods while lessons can convert it back.
type Handle struct{ run *Run }

// Run returns what the handle hides.
func (h *Handle) Run() *Run { return h.run }

var current atomic.Pointer[Run]

// Current returns the run that an author's code reports to, or nil.
func Current() *Run { return current.Load() }

// Figure makes a figure of a drawing function. One with no name is a still
// picture, which takes no steps.
func Figure(name, title string, draw func(*Handle)) figure.Figure {
	return figure.Figure{Name: name, Draw: func(f *figure.Frame) {
		f.Title = title
		r := &Run{Frame: f, Calls: NewCalls(f), player: player{wanted: undecided}}
		defer current.Store(current.Swap(r))
		draw(&Handle{r})
		r.finish()
	}}
}

// Progress reports the share of long work that is done. The engine may draw
// other figures before it returns.
func (r *Run) Progress(done float64) {
	defer current.Store(current.Load())
	r.Frame.Progress(done)
}

// IsLive reports whether the reader can step through what runs now, and touch it.
func (r *Run) IsLive() bool { return r.Figure != "" && !r.measuring }

// IsMeasuring reports whether what runs now is only counted.
func (r *Run) IsMeasuring() bool { return r.measuring }

func (r *Run) measure(run func()) Counts {
	defer func(before *Calls) { r.Calls = before }(r.Calls)
	r.Calls = NewCalls(r.Frame)
	r.measuring = true
	run()
	r.checkEnded()
	return r.Counts
}

// MeasureEach counts what run does at each size, and keeps it out of the figure.
func (r *Run) MeasureEach(axis string, sizes []int, run func(n int)) (calls, work, depths []int) {
	const mostSizes = 1000
	if len(sizes) == 0 || len(sizes) > mostSizes {
		r.Refuse("%s의 범위는 작은 값부터 큰 값까지, 많아야 %s개여야 합니다.", axis, figure.Commas(mostSizes))
	}
	for _, n := range sizes {
		counts := r.measure(func() { run(n) })
		calls, work, depths = append(calls, counts.Made), append(work, counts.Work), append(depths, counts.Deepest)
	}
	if slices.Max(calls) == 0 && slices.Max(work) == 0 {
		r.RefuseEmpty()
	}
	return calls, work, depths
}

func (r *Run) finish() {
	r.checkEnded()
	switch {
	case r.ended: // the figure knew the reader's step when it wrote its caption
		r.Caption = r.Summary
	case r.Summary != "" && r.Steps > 0:
		r.Step(func() string { return r.Summary })
	}
	r.EndSteps()
	r.drawViews()
	switch {
	case r.Caption != "":
	case r.Steps == 0:
		r.Caption = r.Summary
	case r.wanted == 0:
		r.Caption = "시작하기 전입니다. 재생이나 다음을 눌러 보세요."
	default:
		r.Caption = r.sentence
	}
}
