package trace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
)

// A Tree says how to draw calls.
type Tree struct {
	Describe     func(*Call) (label, note string)
	MarksRepeats bool
	// In a player, a tree of more calls than this opens only those on the stack.
	Unfolded int
}

// Distinct counts how often each different call at or below root was made.
func Distinct(root *Call) map[string]int {
	times := map[string]int{}
	root.Walk(func(call *Call, _ int) {
		if call.Parent != nil {
			times[call.key()]++
		}
	})
	return times
}

func (c *Call) key() string { return c.String() + c.Identity }

// Whole draws a finished tree, with its calls per depth as the table. It leaves
// out the deepest levels of one that is too large to read.
func (t Tree) Whole(title string, root *Call) figure.Panel {
	const mostNodes, ended = 1400, 1 << 62
	levels, depth, nodes := root.Levels(), 0, 0
	for level, count := range levels {
		if nodes += count; nodes <= mostNodes {
			depth = level
		}
	}
	var times map[string]int
	if t.MarksRepeats {
		times = Distinct(root)
	}
	seen, key := map[string]bool{}, legend{}
	var build func(call *Call, below int) *plot.Node
	build = func(call *Call, below int) *plot.Node {
		node := t.node(call, ended, false, key)
		if t.MarksRepeats && call.Parent != nil {
			node.Note = joinNotes(node.Note, fmt.Sprintf("같은 호출이 모두 %s번", figure.Commas(times[call.key()])))
			if seen[call.key()] && node.Style == plot.Plain {
				node.Style, key[repeated] = plot.Cut, true
			}
			seen[call.key()] = true
		}
		for _, child := range call.Children {
			if below > 0 {
				node.Children = append(node.Children, build(child, below-1))
			} else if t.MarksRepeats {
				child.Walk(func(unseen *Call, _ int) { seen[unseen.key()] = true })
			}
		}
		return node
	}
	chart := plot.Tree(build(root, depth), "")
	notes := key.notes()
	if depth < len(levels)-1 {
		notes = append(notes, fmt.Sprintf("트리가 커서 깊이 %d까지만 그렸습니다", depth))
	}
	return figure.Panel{Title: Noted(title, notes...), Chart: chart, Table: LevelsTable(root)}
}

// LevelsTable lists the calls at each depth.
func LevelsTable(root *Call) figure.Table {
	levels := root.Levels()
	if root.Parent == nil {
		levels = levels[1:]
	}
	return plot.XY{X: "깊이", Labels: plot.Range(0, len(levels)-1), Series: []plot.Series{plot.Ints("호출 수", levels...)}}.Table()
}

// At draws the run's tree as it stands at the reader's step.
func (t Tree) At(title string, r *Run, now Moment) figure.Panel {
	onStack := map[*Call]bool{}
	for call := r.At(); call != nil; call = call.Parent {
		onStack[call] = true
	}
	key := legend{}
	var build func(*Call) *plot.Node
	build = func(call *Call) *plot.Node {
		node := t.node(call, now.Step, now.IsAsking && call == r.At(), key)
		switch {
		case call == r.At() && call != r.Top:
			node.Style = plot.Current
		case onStack[call]:
			node.Style = plot.OnPath
		case call.First > now.Step:
			node.Style = plot.Pending
		case node.Style == plot.Plain:
			node.Style = plot.Done
		}
		if r.Made <= t.Unfolded && r.Skipped == 0 || onStack[call] || call == r.Root() {
			for _, child := range call.Children {
				node.Children = append(node.Children, build(child))
			}
		}
		return node
	}
	chart := plot.Tree(build(r.Root()), "")
	return figure.Panel{Title: Noted(title, append([]string{"◆ 지금", "■ 기다리는 중", "● 끝남"}, key.notes()...)...), Chart: chart}
}

// node shows what is known of a call by a step.
func (t Tree) node(call *Call, step int, isAsking bool, key legend) *plot.Node {
	if call.Parent == nil {
		return &plot.Node{Label: "시작"}
	}
	node := &plot.Node{}
	node.Label, node.Note = t.Describe(call)
	if call.Result.by(step) {
		result := call.Result.Text
		if isAsking && call.Result.Step == step {
			result = "?"
		}
		node.Label += " = " + result
	}
	// The legend names what the run will show, so that it stays put.
	key[solved], key[cut] = key[solved] || call.Solution.Step > 0, key[cut] || call.Cut.Step > 0
	switch {
	case call.Solution.by(step):
		node.Style = plot.Found
	case call.Cut.by(step):
		node.Style, node.Note = plot.Cut, joinNotes(node.Note, call.Cut.Text)
	}
	return node
}

// A legend is the set of marks that a tree uses.
type legend map[string]bool

const (
	solved   = "★ 답"
	cut      = "▲ 가지치기"
	repeated = "▲ 앞서 한 호출"
)

func (l legend) notes() []string {
	return slices.DeleteFunc([]string{solved, cut, repeated}, func(note string) bool { return !l[note] })
}

func joinNotes(a, b string) string { return strings.Trim(a+", "+b, ", ") }

// Noted adds remarks to a panel's title.
func Noted(title string, notes ...string) string {
	if title == "" || len(notes) == 0 {
		return title + strings.Join(notes, ", ")
	}
	return fmt.Sprintf("%s (%s)", title, strings.Join(notes, ", "))
}

// Stack lists the calls that are open at the reader's step, outermost first.
func (r *Run) Stack(write func(*Call) string) figure.Panel {
	var lines []figure.Line
	for call := r.At(); call != r.Top; call = call.Parent {
		lines = append(lines, figure.Line{Text: write(call)})
	}
	title := fmt.Sprintf("호출 스택 (깊이 %d)", len(lines))
	if len(lines) == 0 {
		return figure.Panel{Title: title, Listing: []figure.Line{{Text: "비어 있음", Mark: figure.Faint}}}
	}
	lines[0].Mark = figure.Current
	slices.Reverse(lines)
	return figure.Panel{Title: title, Listing: lines}
}
