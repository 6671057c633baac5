package algo

import "slices"

// Work is what one run did, counted while it ran.
type Work struct {
	Calls int // calls of the recursive function: the nodes of its tree
	Cells int // cells read from a sheet, or written to a tiling or a table
	Moves int // discs moved, or boards slid
}

// An Event is the kind of a [Step].
type Event int

// The events of a run. Every Call that is not skipped has a matching Return.
const (
	Call   Event = iota // a recursive function starts; Args are its arguments
	Return              // the latest call ends; Args hold its result, if it has one
	Act                 // the algorithm does something, as its function's doc lists
)

// A Step is one event of a taught form's run.
type Step struct {
	Event Event
	Name  string // the function called or the act; empty for a Return
	Args  []int
	Grid  [][]int // the board or table, if there is one; read it before returning, and do not change it
}

// An Observer is told each step as it happens, from the line that takes it.
// Returning false for a [Call] skips that call, which then adds nothing to the
// answer or the work. The result is ignored for other events.
type Observer func(Step) bool

// run does the counting and reporting for a taught form.
type run struct {
	Work
	observe Observer
	grid    [][]int
}

func (r *run) report(event Event, name string, args []int) bool {
	// The clone keeps args on the stack when nobody is watching.
	return r.observe == nil || r.observe(Step{event, name, slices.Clone(args), r.grid})
}

func (r *run) enter(name string, args ...int) bool {
	if !r.report(Call, name, args) {
		return false
	}
	r.Calls++
	return true
}

func (r *run) leave(result ...int) { r.report(Return, "", result) }

func (r *run) act(name string, args ...int) { r.report(Act, name, args) }
