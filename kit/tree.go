package kit

import (
	"fmt"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Node is one node of a tree, with all below it.
type Node struct {
	Label    string
	Note     string // in its tooltip
	Marked   bool
	Children []*Node
}

// Tree adds a tree of up to 1,400 nodes, which follows as your code changes them.
// For the tree of your function's calls, see [Frame.Calls].
func (f *Frame) Tree(title string, root *Node) {
	const mostNodes = 1400
	if root == nil {
		f.Refuse("%s: 루트가 없습니다.", title)
	}
	f.run().Watch(func() trace.Drawing {
		nodes := 0
		var copyOf func(node *Node) *plot.Node
		copyOf = func(node *Node) *plot.Node {
			nodes++
			drawn := &plot.Node{Label: node.Label, Detail: figure.Detail{Note: node.Note}}
			if node.Marked {
				drawn.Style = plot.Current
			}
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
			return figure.Panel{Title: title, Chart: plot.Tree(drawn, ""), Table: plot.Abridge(listNodes(figure.Table{{"깊이", "노드", "설명"}}, drawn, 0))}, ""
		}
	})
}

func listNodes(table figure.Table, node *plot.Node, depth int) figure.Table {
	table = append(table, []string{fmt.Sprint(depth), node.Label, node.Note})
	for _, child := range node.Children {
		table = listNodes(table, child, depth+1)
	}
	return table
}
