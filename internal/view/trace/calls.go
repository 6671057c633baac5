package trace

import (
	"github.com/algonote/algonote/internal/view/figure"
)

// A Call is one node of a call tree. Its steps count from 1.
type Call struct {
	Name     string
	Text     string // the arguments, perhaps shortened
	Ints     []int  // those that are integers
	Identity string // tells calls apart where Text is shortened
	Parent   *Call
	Children []*Call

	Result, Solution, Cut Event

	First, Last int // the steps that it spans
}

// An Event is something said of a call, and the first step that shows it.
type Event struct {
	Text string
	Step int // 0 if it never happened
}

func (e Event) by(step int) bool { return e.Step > 0 && e.Step <= step }

func (c *Call) String() string { return c.Name + "(" + c.Text + ")" }

// Walk visits c and the calls below it in the order that they were made.
func (c *Call) Walk(visit func(call *Call, depth int)) { c.walk(visit, 0) }

func (c *Call) walk(visit func(*Call, int), depth int) {
	visit(c, depth)
	for _, child := range c.Children {
		child.walk(visit, depth+1)
	}
}

// Levels counts the calls at each depth below c, and c itself first.
func (c *Call) Levels() []int {
	var levels []int
	c.Walk(func(_ *Call, depth int) {
		if depth == len(levels) {
			levels = append(levels, 0)
		}
		levels[depth]++
	})
	return levels
}

// Counts are what a run did.
type Counts struct{ Made, Deepest, Work int }

// Calls records a tree of calls, and counts them past the size that it keeps.
type Calls struct {
	Counts
	Top   *Call // stands for the program; its children are the outermost calls
	Open  *Call // the innermost call, or Top
	Steps int   // taken so far

	Skipped int // of Steps, those of calls that were not run

	frame     *figure.Frame
	leave     func() // Leave, bound once and not in each of millions of calls
	depth     int
	measuring bool
	drawn     bool
}

// NewCalls starts a record. It refuses the frame at its limits.
func NewCalls(f *figure.Frame) *Calls {
	top := &Call{}
	calls := &Calls{Top: top, Open: top, frame: f}
	calls.leave = calls.Leave
	return calls
}

const (
	mostCalls    = 20_000_000
	mostDepth    = 10_000
	mostRecorded = 200_000
	mostDrawn    = 100 // levels; a deeper chain is too long to read
)

// spelling is how an author's function reports its calls.
const spelling = `함수의 첫 줄에 defer kit.Call("이름", 인자)()처럼 defer와 맨 끝의 빈 괄호까지 적으세요(charts.Call도 같습니다).`

// Root returns the outermost call, or Top if there are several.
func (c *Calls) Root() *Call {
	if len(c.Top.Children) == 1 {
		return c.Top.Children[0]
	}
	return c.Top
}

// IsRecording reports whether calls still join the tree.
func (c *Calls) IsRecording() bool { return !c.measuring && c.Made <= mostRecorded }

// Enter starts a call, and returns it to be named, or nil if it is only counted.
func (c *Calls) Enter() *Call {
	c.Made, c.depth = c.Made+1, c.depth+1
	c.Deepest = max(c.Deepest, c.depth)
	switch {
	case c.depth > mostDepth:
		c.frame.Refuse("재귀가 %s단계보다 깊어져서 멈췄습니다. 기저 조건이 있는지 살펴보고, %s", figure.Commas(mostDepth), spelling)
	case c.Made > mostCalls:
		c.frame.Refuse("호출이 %s번을 넘어서 멈췄습니다. 입력을 줄여 보세요.", figure.Commas(mostCalls))
	case c.drawn:
		c.WillDraw()
	}
	if !c.IsRecording() {
		return nil
	}
	call := &Call{Parent: c.Open, First: c.Steps + 1}
	c.Open.Children, c.Open = append(c.Open.Children, call), call
	return call
}

// Leave ends the innermost call.
func (c *Calls) Leave() {
	if c.depth--; c.IsRecording() && c.Open != c.Top {
		c.Open.Last, c.Open = c.Steps, c.Open.Parent
	}
}

// Now returns an event that the next step is the first to show.
func (c *Calls) Now(text string) Event { return Event{text, c.Steps + 1} }

// WillDraw refuses a tree that is too large to draw, now and as it grows.
func (c *Calls) WillDraw() {
	c.drawn = !c.measuring
	switch {
	case c.measuring:
	case c.Made > mostRecorded:
		c.frame.Refuse("호출이 %s번을 넘는 트리는 그릴 수 없습니다. 입력을 줄여 보세요.", figure.Commas(mostRecorded))
	case c.Deepest > mostDrawn:
		c.frame.Refuse("깊이가 %d단계를 넘는 트리는 그릴 수 없습니다. 기저 조건이 있는지 살펴보고 입력을 줄여 보세요. %s", mostDrawn, spelling)
	}
}

// RefuseEmpty ends a figure whose code reported nothing.
func (c *Calls) RefuseEmpty() {
	c.frame.Refuse("호출이 하나도 기록되지 않았습니다. %s", spelling)
}

func (c *Calls) checkEnded() {
	if c.depth != 0 {
		c.frame.Refuse("끝나지 않은 호출이 있습니다. %s", spelling)
	}
}
