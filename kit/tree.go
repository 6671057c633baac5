package kit

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Node is one node of a tree, with all below it.
type Node struct {
	Label    string
	Note     string  // in its tooltip
	Tiles    [][]int // also in its tooltip: a square board of 0s and powers of two
	Marked   bool
	OnPath   bool   // on the way to the marked one
	Cut      bool   // pruned, or a mistake
	Folded   bool   // its children show after a click
	Key      string // what a click on it sends; see [Tree.OnClick]
	Children []*Node
}

// A Tree shows nodes of your own.
type Tree struct {
	frame *Frame
	event string
}

// OnClick makes a click send the node's Key as the [Frame.Event] of that name, in
// place of folding the node.
func (t *Tree) OnClick(name string) { t.event = t.frame.name(name) }

func (n *Node) drawn() *plot.Node {
	drawn := &plot.Node{Label: n.Label, Folded: n.Folded, Detail: figure.Detail{Note: n.Note, Key: n.Key}}
	var powers []byte
	for _, tile := range slices.Concat(n.Tiles...) {
		powers = strconv.AppendInt(powers, int64(max(0, min(bits.Len(uint(tile))-1, 35))), 36)
	}
	switch drawn.Board = string(powers); {
	case n.Marked:
		drawn.Style = plot.Current
	case n.Cut:
		drawn.Style = plot.Cut
	case n.OnPath:
		drawn.Style = plot.OnPath
	}
	return drawn
}

// Tree adds a tree of up to 1,400 nodes, which follows as your code changes them.
// For the tree of your function's calls, see [Frame.Calls].
func (f *Frame) Tree(title string, root *Node) *Tree {
	t := &Tree{frame: f}
	const mostNodes = 1400
	if root == nil {
		f.Refuse("%s: 루트가 없습니다.", title)
	}
	f.run().Watch(func() trace.Drawing {
		nodes := 0
		var copyOf func(node *Node) *plot.Node
		copyOf = func(node *Node) *plot.Node {
			nodes++
			drawn := node.drawn()
			for _, child := range node.Children {
				if child != nil && nodes <= mostNodes {
					drawn.Children = append(drawn.Children, copyOf(child))
				}
			}
			return drawn
		}
		drawn := copyOf(root)
		f.run().Spend(2 * nodes * trace.AllocationCost)
		return func(trace.Moment) (figure.Panel, string) {
			f.checkSize(title, nodes, mostNodes)
			return figure.Panel{Title: title, Chart: plot.Tree(drawn, t.event), Table: plot.Abridge(listNodes(figure.Table{{"깊이", "노드", "설명"}}, drawn, 0))}, ""
		}
	})
	return t
}

func listNodes(table figure.Table, node *plot.Node, depth int) figure.Table {
	table = append(table, []string{fmt.Sprint(depth), node.Label, node.Note})
	for _, child := range node.Children {
		table = listNodes(table, child, depth+1)
	}
	return table
}
