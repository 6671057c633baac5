package trace

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/plot"
)

// A Describer gives a call's label in a tree and the note of its tooltip.
type Describer func(*Call) (label, note string)

// CodePanel shows the function that takes the step, and its line.
func (t *Trace) CodePanel() figure.Panel {
	return figure.Panel{Title: "실행 중인 Go 코드", Listing: t.code}
}

// StackPanel shows the calls that are open at the step, outermost first.
func (t *Trace) StackPanel(write func(*Call) string) figure.Panel {
	var lines []figure.Line
	for call := t.Call; call != t.Top; call = call.Parent {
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

const mostCallsUnfolded = 31

// TreePanel shows the step's place in the call tree. Of a large tree it opens
// only the calls on the stack.
func (t *Trace) TreePanel(describe Describer) figure.Panel {
	onStack := map[*Call]bool{}
	for call := t.Call; call != nil; call = call.Parent {
		onStack[call] = true
	}
	folded := t.calls > mostCallsUnfolded
	var build func(*Call) *plot.Node
	build = func(call *Call) *plot.Node {
		node := &plot.Node{Style: plot.Pending}
		node.Label, node.Note = describe(call)
		switch {
		case call == t.Call:
			node.Style = plot.Current
		case onStack[call]:
			node.Style = plot.OnPath
		case call.Last <= t.Index:
			node.Style = plot.Done
		}
		if !folded || onStack[call] || call == t.Root() {
			for _, child := range call.Children {
				node.Children = append(node.Children, build(child))
			}
		}
		return node
	}
	return figure.Panel{Title: "호출 트리 (◆ 지금, ■ 기다리는 중, ● 끝남)", Chart: plot.Tree(build(t.Root()), "")}
}

// Levels counts the calls at each depth below root, and root itself first.
func Levels(root *Call) []int {
	var levels []int
	root.Walk(func(_ *Call, depth int) {
		if depth == len(levels) {
			levels = append(levels, 0)
		}
		levels[depth]++
	})
	return levels
}

// Nodes turns the calls down to the given depth into a tree to plot.
func Nodes(call *Call, depth int, describe Describer) *plot.Node {
	node := &plot.Node{}
	node.Label, node.Note = describe(call)
	for _, child := range call.Children {
		if depth > 0 {
			node.Children = append(node.Children, Nodes(child, depth-1, describe))
		}
	}
	return node
}

// Draw adds a whole call tree to a figure, with its calls per depth as the
// table, and returns the number of calls. It leaves out the deepest levels of a
// tree that is too large to read.
func Draw(f *figure.Frame, root *Call, describe Describer) (calls int) {
	const mostNodes = 1400
	levels, depth := Levels(root), 0
	for level, count := range levels {
		if calls += count; calls <= mostNodes {
			depth = level
		}
	}
	title := "마디를 누르면 접히고, Ctrl+휠로 확대합니다"
	if depth < len(levels)-1 {
		title = fmt.Sprintf("트리가 커서 깊이 %d까지만 그렸습니다", depth)
	}
	f.Add(figure.Panel{Title: title, Chart: plot.Tree(Nodes(root, depth, describe), "")})
	f.Table = plot.XY{X: "깊이", Labels: plot.Range(0, len(levels)-1), Series: []plot.Series{plot.Ints("호출 수", levels...)}}.Table()
	return calls
}
