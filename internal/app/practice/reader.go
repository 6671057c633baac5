package practice

import "github.com/algonote/algonote/internal/judge/grading"

// A Reader runs the reader's program. Its results mirror web/practice/languages/types.d.ts.
type Reader interface {
	Run(input string, outputLimit int) Run
	// Explain runs the program again with checks, and returns what they found, or nil.
	Explain(input string) *Explanation
	Trace(input string, mostCalls int, withEvents bool) Trace
	Progress(grading.Progress)
}

// An Ending says how the program stopped.
type Ending struct {
	Status string // finished, timeout, flooded, crashed or unjudged
	Cause  string
	Line   int
}

// A Run is the program's result on one input.
type Run struct {
	Ending
	Output, Stderr string
	Time           float64 // in milliseconds
}

// An Explanation names a fault that the program did not stop at.
type Explanation struct {
	Cause    string
	Line     int
	Unjudged bool // a real judge may have run it differently
}

// A Trace is the program's calls on one input.
type Trace struct {
	Ending
	Capped    bool // it was stopped at the most calls
	Functions []Function
	Events    []Event
}

// A Function of the reader's is recursive if its Depth is more than 1.
type Function struct {
	Name         string
	Calls, Depth int
}

// An Event is the start or the end of a call.
type Event struct {
	Kind  string // enter or leave
	Name  string
	Args  []string
	Exact bool // every argument was read in full
	Value string
}
