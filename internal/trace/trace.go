// Package trace records a run of a taught algorithm: its call tree and, for the
// player, the stack and the source line at one step.
package trace

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
)

// A Call is one node of a call tree.
type Call struct {
	Name         string
	Args, Result []int
	Parent       *Call
	Children     []*Call
	LastAct      algo.Step // without its grid
	First, Last  int       // the steps that it spans, counting from 1
}

func (c *Call) String() string { return c.Name + c.ArgList() }

// ArgList writes the arguments in parentheses.
func (c *Call) ArgList() string {
	return "(" + strings.ReplaceAll(strings.Trim(fmt.Sprint(c.Args), "[]"), " ", ",") + ")"
}

// Walk visits c and the calls below it in the order that they were made.
func (c *Call) Walk(visit func(call *Call, depth int)) { c.walk(visit, 0) }

func (c *Call) walk(visit func(*Call, int), depth int) {
	visit(c, depth)
	for _, child := range c.Children {
		child.walk(visit, depth+1)
	}
}

// A Script says how to run an algorithm and follow it. Only Run is required.
type Script struct {
	Run func(algo.Observer)

	// Functions are those whose source the player shows.
	Functions []string

	// IsStep says which acts are steps of the player; by default, all. Calls are
	// steps unless ActsOnly is set.
	IsStep   func(algo.Step) bool
	ActsOnly bool

	// Size, if set, sorts calls into kinds that take equally many steps. A kind
	// is run once and then skipped unless it holds the wanted step, so that a
	// step deep in a huge run costs little.
	Size func(algo.Step) int

	// Follow sees every call and act up to the wanted step, and skipped calls.
	Follow func(step algo.Step, skipped bool)
}

// A Trace is a recorded run, seen from one of its steps.
type Trace struct {
	Top   *Call // stands for the program; its children are the outermost calls
	Steps int   // in the whole run
	Index int   // the step wanted; 0 is before the run
	Step  algo.Step
	Call  *Call // the innermost call at that step, or Top

	code  []figure.Line
	calls int // made or skipped
}

// Root returns the first outermost call.
func (t *Trace) Root() *Call { return t.Top.Children[0] }

// Record returns the call tree of a run.
func Record(run func(algo.Observer)) *Trace { return Script{Run: run}.record(0) }

// Play adds the player to a figure and returns the run at the player's step.
func (s Script) Play(f *figure.Frame) *Trace {
	// The first run finds the length; it follows nothing, as its step is 0.
	t := s.record(0)
	if index := f.Player(t.Steps); index > 0 {
		return s.record(index)
	}
	return t
}

func (s Script) record(index int) *Trace {
	top := &Call{}
	r := &recorder{Script: s, Trace: Trace{Top: top, Call: top, Index: index}, open: top, spans: map[int]int{}}
	s.Run(r.observe)
	top.Last = r.Steps
	return &r.Trace
}

type recorder struct {
	Script
	Trace
	open  *Call
	spans map[int]int // steps taken by a call of each Size
}

func (r *recorder) observe(step algo.Step) bool {
	before, descend := r.Steps, true
	switch step.Event {
	case algo.Return:
		r.leave(step)
		return true
	case algo.Call:
		descend = r.enter(step)
	case algo.Act:
		r.open.LastAct = algo.Step{Event: step.Event, Name: step.Name, Args: step.Args}
		if r.IsStep == nil || r.IsStep(step) {
			r.Steps++
		}
	}
	if before < r.Index && r.Follow != nil {
		r.Follow(step, !descend)
	}
	if r.code == nil && len(r.Functions) > 0 {
		r.code = sourceAt(r.Functions, false, false)
	}
	if r.Steps > before && r.Steps == r.Index {
		r.Step, r.Call = step, r.open
		if marked := sourceAt(r.Functions, step.Event == algo.Call, true); marked != nil {
			r.code = marked
		}
	}
	return descend
}

func (r *recorder) enter(step algo.Step) (descend bool) {
	call := &Call{Name: step.Name, Args: step.Args, Parent: r.open, First: r.Steps + 1}
	r.open.Children = append(r.open.Children, call)
	r.calls++
	// A tree that is small enough to be drawn whole is run whole.
	if r.Size != nil && r.calls > mostCallsUnfolded {
		span, known := r.spans[r.Size(step)]
		if known && (r.Index <= r.Steps || r.Index > r.Steps+span) {
			r.Steps += span
			call.Last = r.Steps
			return false
		}
	}
	r.open = call
	if !r.ActsOnly {
		r.Steps++
	}
	return true
}

func (r *recorder) leave(step algo.Step) {
	call := r.open
	call.Result, call.Last, r.open = step.Args, r.Steps, call.Parent
	if r.Size != nil {
		r.spans[r.Size(algo.Step{Name: call.Name, Args: call.Args})] = call.Last - call.First + 1
	}
}
