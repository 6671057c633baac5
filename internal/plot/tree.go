package plot

import (
	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/algonote/algonote/internal/figure"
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

func (n *Node) inSight() (leaves, levels int) {
	if n.Folded || len(n.Children) == 0 {
		return 1, 1
	}
	for _, child := range n.Children {
		below, depth := child.inSight()
		leaves, levels = leaves+below, max(levels, depth+1)
	}
	return leaves, levels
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

// Tree draws a tree from left to right, children from the top down. One too deep
// for that grows downwards, and one with too many leaves to label is a wheel.
// A click on a node folds it, unless the caller names an event for clicks.
func Tree(root *Node, click string) *figure.Chart {
	const mostLabelled, mostAcross = 64, 9
	leaves, levels := root.inSight()
	if leaves > mostLabelled && click == "" {
		return wheel(root)
	}
	label := opts.Label{Show: yes, Position: "top", Color: figure.Ink.CSS(), FontSize: 11}
	leaf := label
	leaf.Position = "right"
	height := max(200, 40+leaves*max(13, min(32, 330/leaves)))
	layout := opts.TreeChart{
		Layout: "orthogonal", Orient: "LR", Left: "36", Right: "88", Top: "20", Bottom: "12",
		ExpandAndCollapse: opts.Bool(click == ""), Label: &label, Leaves: &opts.TreeLeaves{Label: &leaf},
	}
	if levels > mostAcross {
		layout.Orient, layout.Left, layout.Right, layout.Label, height = "TB", "8", "32", &leaf, 32+26*levels
	}
	chart := tree(root, 8, height, layout)
	chart.Click = click
	return chart
}

// wheel draws a tree outwards from its root, with labels in the tooltips only.
func wheel(root *Node) *figure.Chart {
	return tree(root, 5, 440, opts.TreeChart{
		Layout: "radial", Left: "12", Right: "12", Top: "12", Bottom: "12",
		ExpandAndCollapse: yes, Label: &opts.Label{Show: no},
	})
}

func tree(root *Node, symbolSize, height int, layout opts.TreeChart) *figure.Chart {
	layout.Roam, layout.InitialTreeDepth = yes, -1
	chart := charts.NewTree()
	chart.SetGlobalOptions(charts.WithTooltipOpts(opts.Tooltip{Show: yes}), charts.WithLegendOpts(opts.Legend{Show: no}))
	chart.AddSeries("", []opts.TreeData{*root.data()},
		charts.WithTreeOpts(layout),
		charts.WithSeriesOpts(func(s *charts.SingleSeries) { s.SymbolSize = symbolSize }),
		charts.WithItemStyleOpts(opts.ItemStyle{Color: figure.Blue.CSS()}),
		charts.WithLineStyleOpts(opts.LineStyle{Color: figure.Rule.CSS(), Width: 1}))
	return finish(chart, height)
}
