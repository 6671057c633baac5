package scene

import (
	"cmp"
	"fmt"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Graph is all the nodes and edges that some step shows, and the room that
// their texts need. It is laid out once, so that nothing moves between steps.
type Graph struct {
	Names    []int // the width of each node's name
	Values   int   // the width of the values in the nodes; 0 if there are none
	Links    []Link
	Directed bool
	Fixed    map[int][2]int // places of nodes, in any unit
	Roots    []int          // nodes that the others hang from
}

// A Link is the place for an edge between two nodes, given by index.
type Link struct {
	From, To int
	Weight   int // the width of its text; 0 if it has none
}

// A Node is a name, and perhaps a value under it. IsGap leaves it out.
type Node struct {
	Cell
	Value Cell // only its Text and Tip show
}

// NameSize is the font size of a node's name, which is bold.
const NameSize = 15

// NameWidth is the room that a node's name needs.
func NameWidth(name string) int { return figure.TextWidth(name, NameSize+1) }

// nodeBox is a circle, unless its texts need more.
func nodeBox(name, value int) box {
	if value == 0 {
		return box{half: point{float64(max(18, name/2+7)), 18}, round: 18}
	}
	if widest := max(name, value); widest > 27 {
		return box{half: point{float64(max(23, widest/2+7)), 22}, round: 14}
	}
	return box{half: point{23, 23}, round: 23}
}

// add draws the node, and returns the index of its outline.
func (n Node) add(s *figure.Scene, b box) int {
	at := b.shape()
	outline := n.solid(at.X, at.Y, at.W, at.H)
	outline.Round, outline.Size, outline.Bold = at.Round, NameSize, true
	if n.Value.Text == "" {
		s.Add(outline)
		return len(s.Shapes) - 1
	}
	name := figure.Shape{X: at.X, Y: at.Y + at.H/2 - 18, W: at.W, H: 18, Text: n.Text, Size: NameSize, Bold: true, Ink: outline.Ink}
	value := figure.Shape{X: at.X, Y: at.Y + at.H/2 + 1, W: at.W, H: 17, Text: n.Value.Text, Tip: n.Value.Tip, Ink: outline.Ink}
	outline.Text, outline.Size, outline.Bold = "", 0, false
	s.Add(outline, name, value)
	return len(s.Shapes) - 3
}

// Draw draws one step. There is an edge for each link: its Text is the weight, its
// Fill the colour of its line, and IsGap leaves it out.
func (l *Layout) Draw(label string, nodes []Node, edges []Cell) *figure.Scene {
	s := &figure.Scene{Label: label, Width: l.width, Height: l.height}
	var bold, weights []figure.Shape
	for i, edge := range edges {
		if edge.IsGap {
			continue
		}
		r := l.routes[i]
		line := figure.Shape{Path: fmt.Sprintf("M%vC%v %v %v", r.line[0], r.line[1], r.line[2], r.line[3]), Stroke: figure.Muted, Line: 1.5}
		weight := r.weight.shape()
		weight.Text, weight.Tip, weight.Fill, weight.Round = edge.Text, edge.Tip, figure.Paper, 6
		if edge.Accent != Unaccented {
			s.Add(figure.Shape{Path: line.Path, Stroke: figure.Orange.Soft(), Line: 10})
			edge.Fill, weight.Fill = cmp.Or(edge.Fill, figure.Orange), figure.Orange.Soft()
		}
		layer := &s.Shapes
		switch edge.Fill {
		case "":
		case figure.Rule:
			line.Stroke, line.Dashed, weight.Ink = figure.Rule, true, figure.Muted
		default:
			line.Stroke, line.Line, weight.Stroke, layer = edge.Fill, 3.5, edge.Fill, &bold
		}
		if *layer = append(*layer, line); r.head != nil {
			*layer = append(*layer, figure.Shape{Path: fmt.Sprintf("M%vL%vL%vZ", r.head[0], r.head[1], r.head[2]), Fill: line.Stroke})
		}
		if edge.Text != "" {
			weights = append(weights, weight)
		}
	}
	s.Add(bold...)
	s.Add(weights...)
	cells, outlines := make([]Cell, len(nodes)), make([]int, len(nodes))
	for i, node := range nodes {
		if !node.IsGap {
			cells[i], outlines[i] = node.Cell, node.add(s, l.nodes[i])
		}
	}
	focusOn(s, cells, outlines)
	return fitted(s)
}
