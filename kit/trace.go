package kit

import (
	"fmt"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/trace"
)

// Step gives the figure a player, and marks one step of it with a sentence in
// the manner of [fmt.Printf]. The step shows every view as it is now, and
// highlights what was read, written or marked since the step before. A player
// has at most 1,000,000 steps.
func Step(format string, args ...any) Moment {
	const mostSteps = 1_000_000
	r := trace.Current()
	if r == nil || !r.IsLive() {
		return Moment{}
	}
	if r.Steps-r.Skipped == mostSteps {
		r.Refuse("단계가 %s개를 넘어서 멈췄습니다. 끝나지 않는 반복이 없는지 살펴보고 입력을 줄여 보세요.", figure.Commas(mostSteps))
	}
	r.Step(func() string { return fmt.Sprintf(format, args...) })
	return Moment{r}
}

// A Moment is the step just taken.
type Moment struct{ run *trace.Run }

// Ask makes the reader predict answer first. Until they have, the step hides what
// it wrote and returned, with a "?" where it wrote the answer. Keep the answer
// out of its sentence.
func (m Moment) Ask(answer any) Moment {
	if m.run != nil {
		m.run.Ask(answer, false)
	}
	return m
}

// AskCall is [Moment.Ask] for the first step of a call, whose arguments the reader
// is to predict. Until they have, the tree and the stack hide them.
func (m Moment) AskCall(answer any) Moment {
	if m.run != nil {
		m.run.Ask(answer, true)
	}
	return m
}

// At names the step's place in the listings of [Frame.Code].
func (m Moment) At(place string) Moment {
	if m.run != nil {
		m.run.Place(place)
	}
	return m
}

// Code shows source beside the player. Call it once for each language, and the
// reader picks one. Step(…).At("fill") highlights the line that ends in, or
// follows, the comment "// fill" or "# fill". Write "@fill" to keep it out of sight.
func (f *Frame) Code(language, source string) {
	f.run().AddListing(trace.Listing{Language: language, Source: source})
}

// Call reports a call of your function. Make it the function's first line, with
// a name and the arguments to show:
//
//	defer kit.Call("fib", n)()
//
// A run is stopped at 20,000,000 calls or 10,000 deep.
func Call(name string, args ...any) (leave func()) { return trace.EnterOwn(name, args) }

// recording returns the calls of the figure being drawn, if one is open.
func recording() (*trace.Calls, bool) {
	r := trace.Current()
	if r == nil {
		return nil, false
	}
	return r.Calls, r.IsRecording() && r.Open != r.Top
}

// Return writes value on the innermost call's node, and returns it:
//
//	return kit.Return(fib(n-1) + fib(n-2))
func Return[T any](value T) T {
	if calls, ok := recording(); ok {
		calls.Open.Result = calls.Now(trace.Short(value))
	}
	return value
}

// Found marks the innermost call as a solution.
func Found() {
	if calls, ok := recording(); ok {
		calls.Open.Solution = calls.Now("")
	}
}

// Cut marks the innermost call as pruned, for the given reason.
func Cut(reason string) {
	if calls, ok := recording(); ok {
		calls.Open.Cut = calls.Now(reason)
	}
}

// Count adds to the work that [Frame.Growth] charts. Put it in the innermost loop.
func Count(work int) {
	if r := trace.Current(); r != nil {
		r.Work += work
	}
}

// Skip lets a player reach any step of a huge recursion, such as the billion moves
// of 30 discs. Call it just after [Call], with a value that is the same for calls
// that take equally many steps. If it returns true, the call's steps have been
// counted and the reader's is not among them: leave its result, and return.
//
//	defer kit.Call("hanoi", n, from, by, to)()
//	if kit.Skip(n) {
//		carry(n, from, to)
//		return
//	}
func Skip(kind any) bool {
	r := trace.Current()
	return r != nil && r.IsLive() && r.IsRecording() && r.Open != r.Top && r.Skip(kind)
}

// Follow draws a player's step from a state of your own. Each step keeps a copy
// of *state, and draw gets the one of the reader's step, to add views and perhaps
// a caption in place of the step's sentence. isAsking is true until the reader has
// answered that step's question.
//
// Call Follow before the steps. The copy is shallow, so append to a slice in the
// state or replace it, and do not change its elements.
func Follow[State any](f *Frame, state *State, draw func(state State, isAsking bool)) {
	f.run().Follow(func() func(trace.Moment) {
		held := *state
		return func(now trace.Moment) { draw(held, now.IsAsking) }
	})
}
