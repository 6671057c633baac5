package parts

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

// A Script says how to run a taught form and follow it. Only Run is required.
// S is what a picture needs to know of the run so far, and is copied for each step.
type Script[S any] struct {
	Run func(algo.Observer)

	// Place gives the comment that marks a step's line in the listings of [Code].
	// call is the innermost one: for a Call step, the one that it starts.
	Place func(step algo.Step, call *trace.Call) string

	// Ask, if set, gives what a step asks the reader to predict, or nil.
	Ask func(step algo.Step, call *trace.Call) any

	// IsStep says which acts are steps of the player; by default, all. Calls are
	// steps unless ActsOnly is set.
	IsStep   func(algo.Step) bool
	ActsOnly bool

	// Size, if set, sorts calls into kinds that take equally many steps. A kind
	// is run once and then skipped unless it holds the wanted step, so that a
	// step deep in a huge run costs little.
	Size func(algo.Step) int

	// Follow sees every call and act, and skipped calls. It brings State up to
	// date, and must not change what an earlier copy of it refers to.
	Follow func(state *S, step algo.Step, skipped bool)
	State  S
}

// A Played is a run, seen from the reader's step.
type Played struct {
	Step int       // 0 is before the run
	Last algo.Step // the call or act that took that step
	Call *trace.Call
	Root *trace.Call

	IsAsking bool // the figure must not give the step's answer away

	frame *kit.Frame
}

// A tree of more calls than this opens only those on the stack.
const mostCallsUnfolded = 31

// Play adds the player to a figure, and runs the script once. For each picture,
// draw then adds the views and the caption of the reader's step.
func (s Script[S]) Play(f *kit.Frame, draw func(Played, S)) {
	r := Inner(f)
	o := &observer[S]{Script: s, calls: r.Calls, run: r, wanted: r.Wanted(), spans: map[int]int{}, kept: map[int]moment[S]{0: {state: s.State}}}
	s.Run(o.observe)
	r.Picture = func(now trace.Moment) {
		kept := o.kept[now.Step]
		draw(Played{Step: now.Step, Last: kept.last, Call: r.At(), Root: r.Root(), IsAsking: now.IsAsking, frame: f}, kept.state)
	}
}

// Record returns the call tree of a run that is no part of a player.
func Record(f *kit.Frame, run func(algo.Observer)) *trace.Call {
	o := &observer[struct{}]{calls: trace.NewCalls(Inner(f).Frame)}
	run(o.observe)
	return o.calls.Root()
}

// An observer passes algo's steps to the record that kit.Call reports to.
type observer[S any] struct {
	Script[S]
	calls  *trace.Calls
	run    *trace.Run // nil if it takes no steps
	wanted int
	kept   map[int]moment[S]
	spans  map[int]int // steps taken by a call of each Size
}

type moment[S any] struct {
	last  algo.Step
	state S
}

func (o *observer[S]) observe(step algo.Step) bool {
	if step.Event == algo.Return {
		o.leave(step)
		return true
	}
	isStep, skipped := !o.ActsOnly, false
	if step.Event == algo.Call {
		skipped = o.enter(step)
	} else {
		o.calls.Open.Act, isStep = step.Args, o.IsStep == nil || o.IsStep(step)
	}
	if o.Follow != nil {
		o.Follow(&o.State, step, skipped)
	}
	if isStep && !skipped && o.run != nil && o.run.Step(func() string { return "" }) {
		o.kept[o.calls.Steps] = moment[S]{step, o.State}
		o.annotate(step)
	}
	return !skipped
}

func (o *observer[S]) annotate(step algo.Step) {
	r := o.run
	if o.Place != nil {
		r.Place(o.Place(step, r.Open))
	}
	if o.Ask != nil {
		if answer := o.Ask(step, r.Open); answer != nil {
			r.Ask(answer)
		}
	}
}

func (o *observer[S]) enter(step algo.Step) (skipped bool) {
	call := o.calls.Enter()
	call.Name, call.Args = step.Name, step.Args
	// A tree that is small enough to be drawn whole is run whole.
	if o.Size == nil || o.calls.Made <= mostCallsUnfolded {
		return false
	}
	span, known := o.spans[o.Size(step)]
	if !known || o.wanted > o.calls.Steps && o.wanted <= o.calls.Steps+span {
		return false
	}
	o.calls.Steps += span
	o.calls.Leave()
	return true
}

func (o *observer[S]) leave(step algo.Step) {
	call := o.calls.Open
	// With no step of its own, a result stays out of the node's label.
	call.Result.Text = strings.Trim(fmt.Sprint(step.Args), "[]")
	if o.calls.Leave(); o.Size != nil {
		o.spans[o.Size(algo.Step{Name: call.Name, Args: call.Args})] = call.Last - call.First + 1
	}
}

// Show adds the step's place in the call tree, the functions of a folder of
// solutions as [Code] lists them, and the stack. While the reader predicts a
// call, it and those to come are not spelt out.
func (p Played) Show(describe func(*trace.Call) (label, note string), write func(*trace.Call) string, folder string, functions ...string) {
	r := Inner(p.frame)
	isSecret := func(call *trace.Call) bool { return p.IsAsking && call.First >= p.Step }
	tree := trace.Tree{Unfolded: mostCallsUnfolded, Describe: func(call *trace.Call) (label, note string) {
		if isSecret(call) {
			return "?", ""
		}
		return describe(call)
	}}
	r.Add(tree.At("호출 트리", r, trace.Moment{IsPlayer: true, Step: p.Step}))
	Code(p.frame, folder, functions...)
	r.Add(r.Stack(func(call *trace.Call) string {
		if isSecret(call) {
			return call.Name + "(?)"
		}
		return write(call)
	}))
}

// DrawTree adds a whole call tree, and returns the number of its calls.
func DrawTree(f *kit.Frame, root *trace.Call, describe func(*trace.Call) (label, note string)) (calls int) {
	Inner(f).Add(trace.Tree{Describe: describe}.Whole("호출 트리", root))
	root.Walk(func(*trace.Call, int) { calls++ })
	return calls
}
