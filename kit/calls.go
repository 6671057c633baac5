package kit

import (
	"fmt"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/trace"
)

// A CallTree shows the calls that report with [Call].
type CallTree struct {
	tree     trace.Tree
	describe func(args []int) (label, note string)
}

// Calls shows the tree of the calls that report with [Call]. In a player it
// grows step by step; otherwise it is whole, with repeated calls marked. It may
// have 200,000 calls and 100 levels.
func (f *Frame) Calls(title string) *CallTree {
	r, c := f.run(), &CallTree{tree: trace.Tree{MarksRepeats: true, Unfolded: 80}}
	r.WillDraw()
	r.Later(func(now trace.Moment) (figure.Panel, string) {
		if r.Made == 0 {
			r.RefuseEmpty()
		}
		c.tree.Describe = func(call *trace.Call) (label, note string) { return c.describeAt(now, call) }
		if now.IsPlayer {
			panel := c.tree.At(title, r, now)
			if r.Skipped == 0 {
				panel.Table = trace.LevelsTable(r.Root())
			}
			return panel, ""
		}
		if r.Summary != "" {
			return c.tree.Whole(title, r.Root()), ""
		}
		return c.tree.Whole(title, r.Root()), fmt.Sprintf("호출은 %s번이고 그중 서로 다른 것은 %s가지입니다. 스택에는 최대 %d개가 쌓입니다.",
			figure.Commas(r.Made), figure.Commas(len(trace.Distinct(r.Top))), r.Deepest)
	})
	return c
}

// Describe words each node from the call's integer arguments: its label, and a
// note for its tooltip. A player then also labels the calls that are yet to come.
func (c *CallTree) Describe(describe func(args []int) (label, note string)) *CallTree {
	c.describe = describe
	return c
}

// Repeats says whether to mark a call that has the arguments of an earlier one.
func (c *CallTree) Repeats(marked bool) *CallTree {
	c.tree.MarksRepeats = marked
	return c
}

// Fold makes a player's tree of more than so many calls open only those on the
// stack. It is 80 unless you set it.
func (c *CallTree) Fold(calls int) *CallTree {
	c.tree.Unfolded = calls
	return c
}

func (c *CallTree) describeAt(now trace.Moment, call *trace.Call) (label, note string) {
	switch {
	case c.describe == nil && now.IsPlayer && call.First > now.Step:
		return "", ""
	case isSecret(now, call):
		return "?", ""
	case c.describe == nil:
		return call.String(), ""
	}
	return c.describe(call.Ints)
}

func isSecret(now trace.Moment, call *trace.Call) bool {
	return now.HidesCall && call.First >= now.Step
}

// Stack shows the calls that are open at the player's step.
func (f *Frame) Stack() {
	r := f.run()
	r.WillDraw()
	r.Later(func(now trace.Moment) (figure.Panel, string) {
		return r.Stack(func(call *trace.Call) string {
			if isSecret(now, call) {
				return call.Name + "(?)"
			}
			return call.String()
		}), ""
	})
}
