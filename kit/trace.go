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
	if r.Steps == mostSteps {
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
		m.run.Ask(answer)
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

// Calls shows the tree of the calls that report with [Call]. In a player it
// grows step by step; otherwise it is whole, with repeated calls marked. It may
// have 200,000 calls and 100 levels.
func (f *Frame) Calls(title string) {
	r := f.run()
	r.WillDraw()
	r.Later(func(now trace.Moment) (figure.Panel, string) {
		if r.Made == 0 {
			r.RefuseEmpty()
		}
		tree := trace.Tree{MarksRepeats: true, Unfolded: 80, Describe: func(call *trace.Call) (label, note string) {
			if now.IsPlayer && call.First > now.Step {
				return "", ""
			}
			return call.String(), ""
		}}
		if now.IsPlayer {
			panel := tree.At(title, r, now)
			panel.Table = trace.LevelsTable(r.Root())
			return panel, ""
		}
		return tree.Whole(title, r.Root()), fmt.Sprintf("호출은 %s번이고 그중 서로 다른 것은 %s가지입니다. 스택에는 많아야 %d개가 쌓입니다.",
			figure.Commas(r.Made), figure.Commas(len(trace.Distinct(r.Top))), r.Deepest)
	})
}

// Stack shows the calls that are open at the player's step.
func (f *Frame) Stack() {
	r := f.run()
	r.WillDraw()
	r.Later(func(trace.Moment) (figure.Panel, string) { return r.Stack((*trace.Call).String), "" })
}
