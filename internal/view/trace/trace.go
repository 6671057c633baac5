// Package trace follows code while a figure runs it: its calls, its work and
// its steps, and the views that the player shows at the reader's step. The kit
// reports all of it to a [Run].
package trace

import (
	"cmp"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
)

// A Run is one run of a figure's code, which gives a picture for each step.
type Run struct {
	*figure.Frame
	*Calls
	player
	keeper

	Summary string // the caption of the finished run
	Picks   int    // views that take a click so far

	// Lapsing are the parameters that a step sets back to "0".
	Lapsing []string
	// Rename, if set, gives the name that stored links have for a label, or "".
	Rename func(label string) string
	// Confirms is set in the drawing of a counterexample; see kit.Frame.Confirms.
	Confirms func(mistake any) bool

	views     []*view
	followers []func() func(Moment)
	listings  []Listing
}

// A Handle is a Run with nothing exported. kit.Frame is defined as one, so that
// authors see only the kit's methods.
type Handle struct{ run *Run }

// Run returns what the handle hides.
func (h *Handle) Run() *Run { return h.run }

var current atomic.Pointer[Run]

// Current returns the run that an author's code reports to, or nil.
func Current() *Run { return current.Load() }

// Figure makes a figure of a drawing function. One with no name is a still
// picture, which takes no steps.
func Figure(name, title string, draw func(*Handle)) figure.Figure {
	var last *Run
	return figure.Figure{Name: name, Draw: func(f *figure.Frame) {
		if last != nil && last.hasStepOf(f) {
			last.show(f, undecided)
			return
		}
		f.WillRun()
		f.Title = title
		r := &Run{Frame: f, Calls: NewCalls(f), player: player{wanted: undecided, places: map[string]bool{}, kinds: map[any]*Call{}}}
		r.kept = map[int]*keptStep{0: {at: r.Top}}
		defer current.Store(current.Swap(r))
		draw(&Handle{r})
		r.finish()
		r.show(f, r.wanted)
		if r.Steps > 0 && !r.hasLapsingInput() {
			last = r
		}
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

// Measure counts what run does, and keeps it out of the figure.
func (r *Run) Measure(run func()) Counts {
	defer func(before *Calls) { r.Calls = before }(r.Calls)
	r.Calls = NewCalls(r.Frame)
	r.measuring = true
	run()
	r.checkEnded()
	return r.Counts
}

// MeasureEach is Measure at each size.
func (r *Run) MeasureEach(axis string, sizes []int, run func(n int)) (calls, work, depths []int) {
	const mostSizes = 1000
	if len(sizes) == 0 || len(sizes) > mostSizes {
		r.Refuse("%s의 범위는 작은 값부터 큰 값까지, %s개 이하여야 합니다.", axis, figure.Commas(mostSizes))
	}
	for _, n := range sizes {
		counts := r.Measure(func() { run(n) })
		calls, work, depths = append(calls, counts.Made), append(work, counts.Work), append(depths, counts.Deepest)
	}
	if slices.Max(calls) == 0 && slices.Max(work) == 0 {
		r.RefuseEmpty()
	}
	return calls, work, depths
}

func (r *Run) finish() {
	r.checkEnded()
	if r.Summary != "" && r.Steps > 0 {
		r.Step(func() string { return r.Summary })
	}
	// The frame goes on to hold one picture, and the run keeps what all have in common.
	common := *r.Frame
	common.Params = maps.Clone(r.Params)
	r.Frame = &common
}

func (r *Run) hasLapsingInput() bool {
	return slices.ContainsFunc(r.Lapsing, func(name string) bool { return r.Params[name] != "0" })
}

// hasStepOf reports whether f asks for a kept step, with the same inputs.
func (r *Run) hasStepOf(f *figure.Frame) bool {
	if !f.Changed("step", "reveal", "guess") {
		return false
	}
	inputsOf := func(params figure.Params) figure.Params {
		inputs := maps.Clone(params)
		maps.DeleteFunc(inputs, func(name, _ string) bool {
			return name == "step" || name == "guess" || slices.Contains(r.Lapsing, name)
		})
		return inputs
	}
	return maps.Equal(inputsOf(f.Asked()), inputsOf(r.Params)) && r.kept[stepOf(f)] != nil
}

// show draws one step of the finished run into f, and leaves the run as it was.
func (r *Run) show(f *figure.Frame, step int) {
	defer func(finished Run) { *r = finished }(*r)
	f.View, f.Table = r.View, slices.Clone(r.Table)
	f.Params, f.Panels = maps.Clone(r.Params), slices.Clip(r.Panels)
	r.Frame, r.wanted = f, step
	if step == undecided {
		delete(f.Params, "step")
		r.wanted = stepOf(f)
	}
	now := r.addPlayer()
	r.Caption = cmp.Or(r.drawFollowers(now), r.Caption)
	r.drawViews(now)
	r.Table = plot.Abridge(r.Table)
	switch {
	case r.Caption != "":
	case !now.IsPlayer:
		r.Caption = r.Summary
	case now.Step == 0:
		r.Caption = "시작하기 전입니다. 재생이나 다음을 눌러 보세요."
	default:
		r.Caption = r.shown.sentence
	}
}
