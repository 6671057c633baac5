package scene

import (
	"math"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Graph is nodes and the edges between them.
type Graph struct {
	Label    string
	Nodes    []Cell
	Notes    []string // beside each node
	Edges    []Edge
	Directed bool
}

// An Edge joins two nodes, given by index.
type Edge struct {
	From, To int
	Text     string
	Colour   figure.Colour // none for a plain edge
}

// Draw draws the graph. The same edges always give the same places.
func (g Graph) Draw() *figure.Scene {
	const radius, margin = 17, 36
	places := g.layOut()
	low, high := point{math.Inf(1), math.Inf(1)}, point{math.Inf(-1), math.Inf(-1)}
	for _, p := range places {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	for i, p := range places {
		places[i] = point{math.Round(p.x-low.x) + margin, math.Round(p.y-low.y) + margin}
	}
	s := &figure.Scene{Label: g.Label, Width: int(high.x-low.x) + 2*margin, Height: int(high.y-low.y) + 2*margin}
	label := func(at point, text string, ink figure.Colour) figure.Shape {
		width := figure.TextWidth(text, 12) + 4
		return figure.Shape{X: int(at.x) - width/2, Y: int(at.y) - 8, W: width, H: 16, Round: 4, Text: text, Size: 12, Ink: ink, Fill: figure.Paper}
	}

	var labels []figure.Shape
	for _, edge := range g.Edges {
		from, to := places[edge.From], places[edge.To]
		middle := from.toward(to, from.distance(to)/2)
		bend := middle
		var start, end point
		switch {
		case edge.From == edge.To:
			start, end, bend = point{from.x - 9, from.y - 14}, point{from.x + 9, from.y - 14}, point{from.x, from.y - 54}
			middle = point{from.x - 20, from.y - 28}
		case g.Directed && slices.ContainsFunc(g.Edges, func(back Edge) bool { return back.From == edge.To && back.To == edge.From }):
			bend, middle = middle.aside(from, to, 20), middle.aside(from, to, 10)
			fallthrough
		default:
			start, end = from.toward(bend, radius), to.toward(bend, radius+2)
		}
		if edge.Colour == "" {
			s.Add(arrow(start, bend, end, figure.Rule, 1.5, g.Directed))
		} else {
			s.Add(arrow(start, bend, end, edge.Colour, 3.5, g.Directed))
		}
		if edge.Text != "" {
			labels = append(labels, label(middle, edge.Text, figure.Muted))
		}
	}
	for i, node := range g.Nodes {
		width := max(2*radius, figure.TextWidth(node.Text, TextSize)+10)
		shape := node.shape(int(places[i].x)-width/2, int(places[i].y)-radius, width, 2*radius)
		if shape.Round = radius; node.Accent == Unaccented {
			shape.Stroke = figure.Muted
		}
		if shape.Fill == "" {
			shape.Fill = figure.Paper
		}
		if s.Add(shape); g.Notes[i] != "" {
			labels = append(labels, label(point{places[i].x, places[i].y + radius + 10}, g.Notes[i], figure.Ink))
		}
	}
	s.Add(labels...)
	return s
}

// layOut starts from a circle and moves each node until distances on the page
// follow distances in the graph (stress majorisation).
func (g Graph) layOut() []point {
	const edgeLength, rounds = 78, 150
	hops := g.hops()
	places := make([]point, len(g.Nodes))
	for i := range places {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(places)))
		places[i] = point{math.Round(-200 * cos), math.Round(-100 * sin)}
	}
	for range rounds {
		for i := range places {
			var sum point
			total := 0.0
			for j, other := range places {
				if j != i {
					weight, ideal := 1/float64(hops[i][j]*hops[i][j]), other.toward(places[i], float64(edgeLength*hops[i][j]))
					sum, total = point{sum.x + float64(weight*ideal.x), sum.y + float64(weight*ideal.y)}, total+weight
				}
			}
			if total > 0 {
				places[i] = point{sum.x / total, sum.y / total}
			}
		}
	}
	return level(places)
}

// level turns the picture until its longest stretch lies flat, with the first node on the left.
func level(places []point) []point {
	from, to := places[0], places[0]
	for i, p := range places {
		for _, q := range places[i:] {
			if p.distance(q) > from.distance(to) {
				from, to = p, q
			}
		}
	}
	if from == to {
		return places
	}
	if to.distance(places[0]) < from.distance(places[0]) {
		from, to = to, from
	}
	way := point{}.toward(point{to.x - from.x, to.y - from.y}, 1)
	for i, p := range places {
		places[i] = point{float64(p.x*way.x) + float64(p.y*way.y), float64(p.y*way.x) - float64(p.x*way.y)}
	}
	return places
}

// hops gives the edges on a shortest way between any two nodes. Parts that no
// edge joins are set a little apart.
func (g Graph) hops() [][]int {
	far := len(g.Nodes) + 1
	hops := make([][]int, len(g.Nodes))
	for i := range hops {
		hops[i] = slices.Repeat([]int{far}, len(hops))
	}
	for _, edge := range g.Edges {
		hops[edge.From][edge.To], hops[edge.To][edge.From] = 1, 1
	}
	for i := range hops {
		hops[i][i] = 0
	}
	widest := 2
	for via := range hops {
		for i := range hops {
			for j := range hops {
				hops[i][j] = min(hops[i][j], hops[i][via]+hops[via][j])
			}
		}
	}
	for _, hop := range slices.Concat(hops...) {
		if hop < far {
			widest = max(widest, hop)
		}
	}
	for _, row := range hops {
		for j := range row {
			if row[j] == far {
				row[j] = max(2, (2*widest+2)/3)
			}
		}
	}
	return hops
}
