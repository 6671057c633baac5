package kit

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// An Edge stands for an edge of a [Graph], for your code to mark.
type Edge struct {
	graph *Graph
	ends  edgeEnds
}

// An edgeChoice is one thing that is said of some edges: their colour, or their text.
type edgeChoice struct {
	edgeEnds
	isText bool
}

type edgeChange struct {
	value string
	order int
}

// Edge returns the edges between two nodes. Where there are several, a weight
// picks out those that have it.
func (g *Graph) Edge(from, to any, weight ...any) Edge { return Edge{g, g.ends(from, to, weight)} }

func (g *Graph) ends(from, to any, weight []any) edgeEnds {
	ends := edgeEnds{from: g.find(from), to: g.find(to)}
	if len(weight) > 0 {
		ends.weight = trace.Short(weight[0])
	}
	return ends
}

// PaintEdge is short for Edge(from, to).Paint(colour).
func (g *Graph) PaintEdge(from, to any, colour Colour) { g.Edge(from, to).Paint(colour) }

// Paint draws the edge bold and in a colour from now on. Gray makes it faint and dashed.
func (e Edge) Paint(colour Colour) { e.say(false, string(e.graph.frame.line(colour))) }

// Mark highlights the edge in the next step.
func (e Edge) Mark() {
	if r := e.graph.frame.run(); !r.IsMeasuring() && r.KeepsNext() {
		e.graph.marked[r.Steps+1] = append(e.graph.marked[r.Steps+1], e.ends)
		r.Spend(trace.AllocationCost)
	}
}

// Write shows value in place of the weight from now on, and highlights the edge in the next step.
func (e Edge) Write(value any) {
	pair := [2]int{e.ends.from, e.ends.to}
	e.graph.weights[pair] = max(e.graph.weights[pair], figure.TextWidth(text(value), scene.TextSize))
	e.say(true, text(value))
	e.Mark()
}

func (e Edge) say(isText bool, value string) {
	e.graph.said++
	e.graph.lines.Set(edgeChoice{e.ends, isText}, edgeChange{value, e.graph.said})
}

// line is the colour for a line or a piece, where a fill would be too faint.
func (f *Frame) line(colour Colour) figure.Colour {
	if colour == Gray {
		return figure.Rule
	}
	return figure.Colour(strings.TrimSuffix(string(f.fill(colour)), "-soft"))
}

// edgesAt dresses each edge in the last that was said of it.
func (g *Graph) edgesAt(edges []edgeEnds, now trace.Moment) []scene.Cell {
	lines, marked := g.lines.At(now), g.marked[stepOf(now)]
	cells := make([]scene.Cell, len(edges))
	for i, edge := range edges {
		names := []edgeEnds{edge, {edge.from, edge.to, ""}}
		if !g.plan.Directed {
			names = append(names, edgeEnds{edge.to, edge.from, edge.weight}, edgeEnds{edge.to, edge.from, ""})
		}
		last := map[bool]edgeChange{true: {value: edge.weight}}
		for _, name := range names {
			for _, isText := range []bool{false, true} {
				if change := lines[edgeChoice{name, isText}]; change.order > last[isText].order {
					last[isText] = change
				}
			}
			if slices.Contains(marked, name) {
				cells[i].Accent = scene.Written
			}
		}
		cells[i].Text, cells[i].Fill = last[true].value, figure.Colour(last[false].value)
	}
	g.frame.showInfinity(cells)
	return cells
}
