package plot

import (
	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Node is one node of a tree and all below it.
type Node struct {
	Label string
	figure.Detail
	Style    Style
	Folded   bool // its children show after a click
	Children []*Node
}

// A Style sets a node apart by shape as well as by colour.
type Style int

// The styles of a node.
const (
	Plain   Style = iota
	Pending       // not reached yet
	Done
	OnPath
	Current
	Cut   // pruned, or a move that lost
	Found // a solution
)

const star = "path://M10 0L13 6.5L20 7.3L14.8 12L16.2 19L10 15.5L3.8 19L5.2 12L0 7.3L7 6.5Z"

var styles = map[Style]opts.TreeData{
	Pending: {
		Symbol: "circle", SymbolSize: 5, ItemStyle: &opts.ItemStyle{Color: figure.Rule.CSS()},
		LineStyle: &opts.LineStyle{Type: "dotted"},
	},
	Done: {Symbol: "circle", ItemStyle: &opts.ItemStyle{Color: figure.Blue.CSS()}, LineStyle: &opts.LineStyle{Color: figure.Blue.CSS()}},
	OnPath: {
		Symbol: "rect", SymbolSize: 10, ItemStyle: &opts.ItemStyle{Color: figure.Orange.CSS()},
		LineStyle: &opts.LineStyle{Color: figure.Orange.CSS(), Width: 3},
	},
	Current: {
		Symbol: "diamond", SymbolSize: 17, ItemStyle: &opts.ItemStyle{Color: figure.Orange.CSS()},
		LineStyle: &opts.LineStyle{Color: figure.Orange.CSS(), Width: 3},
	},
	Cut: {
		Symbol: "triangle", ItemStyle: &opts.ItemStyle{Color: figure.Red.CSS()},
		LineStyle: &opts.LineStyle{Color: figure.Red.CSS(), Type: "dashed"},
	},
	Found: {
		Symbol: star, SymbolSize: 16, ItemStyle: &opts.ItemStyle{Color: figure.Green.CSS()},
		LineStyle: &opts.LineStyle{Color: figure.Green.CSS(), Width: 2},
	},
}

func (n *Node) leavesInSight() (leaves int) {
	if n.Folded || len(n.Children) == 0 {
		return 1
	}
	for _, child := range n.Children {
		leaves += child.leavesInSight()
	}
	return leaves
}

func (n *Node) data() *opts.TreeData {
	data := styles[n.Style]
	data.Name = n.Label
	if n.Detail != (figure.Detail{}) {
		data.Value = n.Detail
	}
	if n.Folded && len(n.Children) > 0 {
		data.Collapsed = yes
	}
	for _, child := range n.Children {
		data.Children = append(data.Children, child.data())
	}
	return &data
}

// Tree draws a tree from left to right, children from the top down; one with too
// many leaves to label is a wheel. A click on a node folds it, unless the caller
// names an event for clicks. web/figure/tree.js places the nodes, as only the
// browser knows how wide a label is.
func Tree(root *Node, click string) *figure.Chart {
	const mostLabelled, leastZoomedHeight = 64, 200
	layout, height := "orthogonal", leastZoomedHeight
	if root.leavesInSight() > mostLabelled && click == "" {
		layout, height = "radial", 440
	}
	chart := charts.NewTree()
	chart.AddSeries("", []opts.TreeData{*root.data()}, charts.WithTreeOpts(opts.TreeChart{Layout: layout}))
	finished := finish(chart, height)
	finished.Click = click
	return finished
}
