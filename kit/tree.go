package kit

import (
	"fmt"

	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/plot"
	"github.com/algonote/algonote/internal/trace"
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
		table := figure.Table{{"깊이", "노드", "설명"}}
		var copyOf func(node *Node, depth int) *plot.Node
		copyOf = func(node *Node, depth int) *plot.Node {
			table = append(table, []string{fmt.Sprint(depth), node.Label, node.Note})
			f.checkSize(title, len(table)-1, mostNodes)
			drawn := &plot.Node{Label: node.Label, Detail: figure.Detail{Note: node.Note}}
			if node.Marked {
				drawn.Style = plot.Current
			}
			for _, child := range node.Children {
				if child != nil {
					drawn.Children = append(drawn.Children, copyOf(child, depth+1))
				}
			}
			return drawn
		}
		drawn := copyOf(root, 0)
		return func(trace.Moment) (figure.Panel, string) {
			return figure.Panel{Title: title, Chart: plot.Tree(drawn, ""), Table: plot.Abridge(table)}, ""
		}
	})
}
