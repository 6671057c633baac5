package kit

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Graph shows nodes and edges, and lays them out itself.
type Graph struct {
	marks
	frame *Frame
	title string
	nodes any      // the author's
	names []string // of every node so far
	shown trace.History[int, string]

	states []*graphState // each different one that a step kept
	lines  trace.History[edgeChoice, edgeChange]
	said   int                // changes to edges so far
	marked map[int][]edgeEnds // by step

	plan    scene.Graph
	weights map[[2]int]int // the room for what is written on the edges between two nodes
	layout  *scene.Layout  // of a player, for all its steps
	links   map[linkKey]int
}

type graphState struct {
	nodes []int
	edges []edgeEnds
}

type edgeEnds struct {
	from, to int
	weight   string
}

// Graph adds a graph of up to 40 nodes, which are numbers or names. Each edge is
// a list or a struct of two nodes and perhaps a weight, as in [][]int{{1, 2}, {2, 3, 7}}.
// Two nodes may have several edges, and a node one to itself.
//
// The view follows as your code changes the edges, and no node moves between
// steps. For a list of nodes or edges that grows or shrinks, pass its address.
func (f *Frame) Graph(title string, nodes, edges any) *Graph {
	r := f.run()
	g := &Graph{
		marks: f.newMarks(), frame: f, title: title, nodes: nodes, shown: trace.NewHistory[int, string](r),
		lines: trace.NewHistory[edgeChoice, edgeChange](r), marked: map[int][]edgeEnds{}, weights: map[[2]int]int{},
	}
	r.Watch(func() trace.Drawing {
		state := g.read(edges)
		return func(now trace.Moment) (figure.Panel, string) { return g.draw(state, now), "" }
	})
	return g
}

func (g *Graph) read(edges any) *graphState {
	state := &graphState{nodes: g.readNodes()}
	for _, edge := range g.frame.tuples(g.title, edges) {
		if len(edge) != 2 && len(edge) != 3 {
			g.frame.Refuse("%s: 간선은 노드 둘이고, 가중치 하나를 더할 수 있습니다. 받은 것: %v", g.title, edge)
		}
		ends := g.ends(edge[0], edge[1], edge[2:])
		for i, node := range []int{ends.from, ends.to} {
			if !slices.Contains(state.nodes, node) {
				g.refuseNode(edge[i])
			}
		}
		state.edges = append(state.edges, ends)
	}
	g.frame.run().Spend((len(state.nodes) + 3*len(state.edges)) * trace.AllocationCost)
	if last := len(g.states) - 1; last >= 0 && slices.Equal(g.states[last].nodes, state.nodes) && slices.Equal(g.states[last].edges, state.edges) {
		return g.states[last]
	}
	g.states = append(g.states, state)
	return state
}

func (g *Graph) readNodes() (nodes []int) {
	for _, name := range g.frame.labels(g.title, g.nodes) {
		if !slices.Contains(g.names, name) {
			g.names, g.plan.Names = append(g.names, name), append(g.plan.Names, scene.NameWidth(name))
		}
		if nodes = append(nodes, slices.Index(g.names, name)); len(g.names) > mostGraphNodes {
			g.refuseSize()
		}
	}
	return nodes
}

const mostGraphNodes = 40

func (g *Graph) refuseSize() {
	g.frame.Refuse("%s: 노드는 1개부터 %d개까지 그릴 수 있습니다.", g.title, mostGraphNodes)
}

// find returns a node's index, or -1 while the code is only counted.
func (g *Graph) find(node any) int {
	if g.frame.run().IsMeasuring() {
		return -1
	}
	for range 2 {
		for _, name := range []string{trace.Short(node), text(node)} {
			if i := slices.Index(g.names, name); i >= 0 {
				return i
			}
		}
		g.readNodes() // it may be new
	}
	g.refuseNode(node)
	return -1
}

func (g *Graph) refuseNode(node any) {
	g.frame.Refuse("%s: 없는 노드입니다: %s", g.title, text(node))
}

func (g *Graph) placeOf(node any) place { return place{0, g.find(node)} }

// Directed draws each edge as an arrow from its first node.
func (g *Graph) Directed() { g.plan.Directed = true }

// Place fixes a node at x to the right and y down, in any unit: the picture is
// scaled to fit. Nodes with no place settle among the others.
func (g *Graph) Place(node any, x, y int) {
	i, at := g.find(node), [2]int{x, y}
	for other, taken := range g.plan.Fixed {
		if other != i && taken == at {
			g.frame.Refuse("%s: 노드 둘을 같은 자리 (%d, %d)에 놓았습니다.", g.title, x, y)
		}
	}
	if g.plan.Fixed == nil {
		g.plan.Fixed = map[int][2]int{}
	}
	g.plan.Fixed[i] = at
}

// Root draws the graph downwards from a node, level by level, as a tree is drawn.
// Call it for each root of a forest.
func (g *Graph) Root(node any) { g.plan.Roots = append(g.plan.Roots, g.find(node)) }

// Mark highlights a node in the next step.
func (g *Graph) Mark(node any) { g.accent(g.frame.run(), g.placeOf(node), scene.Written) }

// Paint colours a node from now on.
func (g *Graph) Paint(node any, colour Colour) { g.fills.Set(g.placeOf(node), g.frame.fill(colour)) }

// Write shows value under a node's name from now on, and highlights the node in the next step.
func (g *Graph) Write(node, value any) {
	g.Label(node, value)
	g.wrote(g.frame.run(), g.placeOf(node))
}

// Label is [Graph.Write] with no highlight, for what is given and not worked out.
func (g *Graph) Label(node, value any) {
	g.texts.Set(g.placeOf(node), text(value))
	g.plan.Values = max(g.plan.Values, roomFor(text(value)))
}

// Hide is [Grid.Hide] for the value of a node.
func (g *Graph) Hide(node any) {
	g.hide(g.frame.run(), g.placeOf(node))
	g.plan.Values = max(g.plan.Values, roomFor("?"))
}

// Rename shows another name on a node from now on. Your code still calls it by its own.
func (g *Graph) Rename(node, name any) {
	if i := g.find(node); i >= 0 {
		g.shown.Set(i, text(name))
		g.plan.Names[i] = max(g.plan.Names[i], scene.NameWidth(text(name)))
	}
}

// A linkKey tells an edge from those that run beside it.
type linkKey struct{ from, to, turn int }

func (g *Graph) pair(e edgeEnds) [2]int {
	if g.plan.Directed {
		return [2]int{e.from, e.to}
	}
	return [2]int{min(e.from, e.to), max(e.from, e.to)}
}

func (g *Graph) keysOf(edges []edgeEnds) (keys []linkKey) {
	turns := map[[2]int]int{}
	for _, edge := range edges {
		pair := g.pair(edge)
		keys = append(keys, linkKey{pair[0], pair[1], turns[pair]})
		turns[pair]++
	}
	return keys
}

// layOut finds room for every edge of the states.
func (g *Graph) layOut(states []*graphState) {
	g.plan.Links, g.links = nil, map[linkKey]int{}
	for _, state := range states {
		for i, key := range g.keysOf(state.edges) {
			if _, found := g.links[key]; !found {
				written := max(g.weights[[2]int{key.from, key.to}], g.weights[[2]int{key.to, key.from}])
				g.links[key], g.plan.Links = len(g.plan.Links), append(g.plan.Links, scene.Link{From: key.from, To: key.to, Weight: written})
			}
			link := &g.plan.Links[g.links[key]]
			link.Weight = max(link.Weight, figure.TextWidth(state.edges[i].weight, scene.TextSize))
		}
	}
	g.layout = g.plan.LayOut()
}

func (g *Graph) draw(state *graphState, now trace.Moment) figure.Panel {
	if len(g.names) == 0 {
		g.refuseSize()
	}
	values, renamed := g.frame.cells(make([]string, len(g.names)), g.at(now)), g.shown.At(now)
	if _, widest := textsOf([][]scene.Cell{values}); !now.IsPlayer {
		g.plan.Values = widest
		g.layOut([]*graphState{state})
	} else if g.layout == nil || widest > g.plan.Values {
		g.plan.Values = max(g.plan.Values, widest)
		g.layOut(g.states)
	}

	nodes := slices.Repeat([]scene.Node{{Cell: scene.Cell{IsGap: true}}}, len(g.names))
	for _, i := range state.nodes {
		name, isRenamed := renamed[i]
		if !isRenamed {
			name = g.names[i]
		}
		nodes[i] = scene.Node{Cell: scene.Cell{Text: name, Fill: values[i].Fill, Accent: values[i].Accent}, Value: values[i]}
	}
	edges, neighbours := slices.Repeat([]scene.Cell{{IsGap: true}}, len(g.links)), make([][]string, len(g.names))
	looks := g.edgesAt(state.edges, now)
	for i, key := range g.keysOf(state.edges) {
		edge, weight := state.edges[i], strings.Fields(looks[i].Text)
		edges[g.links[key]] = looks[i]
		neighbours[edge.from] = append(neighbours[edge.from], trace.Noted(nodes[edge.to].Text, weight...))
		if !g.plan.Directed && edge.from != edge.to {
			neighbours[edge.to] = append(neighbours[edge.to], trace.Noted(nodes[edge.from].Text, weight...))
		}
	}
	table := figure.Table{{"노드", "값", "이웃"}}
	for _, i := range state.nodes {
		table = append(table, []string{nodes[i].Text, values[i].Text, strings.Join(neighbours[i], ", ")})
	}
	s := g.layout.Draw(g.title, nodes, edges)
	return figure.Panel{Title: g.title, Span: spanOf(s), Scene: s, Table: table}
}
