package kit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Graph shows nodes and edges, and lays them out itself.
type Graph struct {
	marks
	frame    *Frame
	title    string
	nodes    []string
	edges    []scene.Edge
	colours  trace.History[[2]int, figure.Colour] // of edges
	directed bool
}

// Graph adds a graph of up to 40 nodes, which are numbers or names. Each edge is
// a list of two nodes and perhaps a weight, as in [][]int{{1, 2}, {2, 3, 7}}.
func (f *Frame) Graph(title string, nodes, edges any) *Graph {
	const mostNodes = 40
	g := &Graph{marks: f.newMarks(), frame: f, title: title, colours: trace.NewHistory[[2]int, figure.Colour](f.run())}
	if f.run().IsMeasuring() {
		return g
	}
	if g.nodes = f.labels(title, nodes); len(g.nodes) == 0 || len(g.nodes) > mostNodes {
		f.Refuse("%s: 노드는 1개부터 %d개까지 그릴 수 있습니다.", title, mostNodes)
	}
	for _, ends := range f.rows(title, edges) {
		if len(ends) != 2 && len(ends) != 3 {
			f.Refuse("%s: 간선은 노드 둘이고, 가중치 하나를 더할 수 있습니다. 받은 것: %v", title, ends)
		}
		g.edges = append(g.edges, scene.Edge{From: g.find(ends[0])[1], To: g.find(ends[1])[1], Text: fmt.Sprint(ends[2:]...)})
	}
	f.run().Later(func(now trace.Moment) (figure.Panel, string) { return g.draw(g.at(now), g.colours.At(now)), "" })
	return g
}

func (g *Graph) find(node any) place {
	i := slices.Index(g.nodes, text(node))
	if i < 0 && g.nodes != nil {
		g.frame.Refuse("%s: 없는 노드입니다: %v", g.title, node)
	}
	return place{0, i}
}

// Directed draws each edge as an arrow from its first node.
func (g *Graph) Directed() { g.directed = true }

// Mark highlights a node in the next step.
func (g *Graph) Mark(node any) { g.accent(g.frame.run(), g.find(node), scene.Written) }

// Hide is [Grid.Hide] for the value of a node.
func (g *Graph) Hide(node any) { g.hide(g.frame.run(), g.find(node)) }

// Label is [Graph.Write] with no highlight, for what is given and not worked out.
func (g *Graph) Label(node, value any) { g.texts.Set(g.find(node), text(value)) }

// Paint colours a node from now on.
func (g *Graph) Paint(node any, colour Colour) { g.fills.Set(g.find(node), g.frame.fill(colour)) }

// Write shows value under a node from now on, and highlights it in the next step.
func (g *Graph) Write(node, value any) {
	g.Label(node, value)
	g.wrote(g.frame.run(), g.find(node))
}

// PaintEdge draws the edge between two nodes bold and in a colour from now on.
func (g *Graph) PaintEdge(from, to any, colour Colour) {
	g.colours.Set([2]int{g.find(from)[1], g.find(to)[1]}, figure.Colour(strings.TrimSuffix(string(g.frame.fill(colour)), "-soft")))
}

func (g *Graph) draw(marks shownMarks, colours map[[2]int]figure.Colour) figure.Panel {
	drawn := scene.Graph{Label: g.title, Directed: g.directed}
	neighbours := make([][]string, len(g.nodes))
	for _, edge := range g.edges {
		edge.Colour = colours[[2]int{edge.From, edge.To}]
		neighbours[edge.From] = append(neighbours[edge.From], trace.Noted(g.nodes[edge.To], strings.Fields(edge.Text)...))
		if !g.directed {
			edge.Colour = max(edge.Colour, colours[[2]int{edge.To, edge.From}])
			neighbours[edge.To] = append(neighbours[edge.To], trace.Noted(g.nodes[edge.From], strings.Fields(edge.Text)...))
		}
		drawn.Edges = append(drawn.Edges, edge)
	}
	table := figure.Table{{"노드", "값", "이웃"}}
	for i, name := range g.nodes {
		node := marks.cell(place{0, i}, "")
		drawn.Notes, table = append(drawn.Notes, node.Text), append(table, []string{name, node.Text, strings.Join(neighbours[i], ", ")})
		node.Text = name
		drawn.Nodes = append(drawn.Nodes, node)
	}
	s := drawn.Draw()
	return figure.Panel{Title: g.title, Span: spanOf(s), Scene: s, Table: table}
}
