package picture

import (
	"math"

	"github.com/algonote/algonote/internal/view/figure"
)

// The measures of web/figure/tree-layout.js, whose layout this follows.
const (
	labelOffset, treeMargin                = 10, 10
	shortestEdge, longestEdge              = 14, 120
	lowestRow, highestRow, heightOfAllRows = 15, 32, 330
)

// A node is one that is in sight. Each leaf has a row, and a parent is midway between its children.
type node struct {
	option
	parent           *node
	depth            int
	isLeaf, isFolded bool
	row, x, y        float64
	reach            int // from x to where its label ends and its edges start
}

type tree struct {
	nodes       []*node // parents first
	rows, depth int
	isWheel     bool
}

func treeDrawing(series option, side float64) drawing {
	t := &tree{isWheel: series.get("layout").text() == "radial"}
	t.visit(series.get("data").item(0), nil)
	if t.isWheel {
		return drawing{least: 300, draw: func(c *canvas, width float64) float64 {
			side = min(side, width)
			t.layOutWheel(side)
			c.within((width-side)/2, 0, 1, func() { t.draw(c) })
			return side
		}}
	}
	least, _ := t.layOutAcross(0)
	return drawing{least: least * 9 / 10, draw: func(c *canvas, room float64) float64 {
		width, height := t.layOutAcross(int(room))
		scale := min(1, room/float64(width))
		c.within((room-scale*float64(width))/2, 0, scale, func() { t.draw(c) })
		return height * scale
	}}
}

func (t *tree) visit(data option, parent *node) *node {
	children := data.get("children").list()
	v := &node{option: data, parent: parent, isFolded: len(children) > 0 && data.get("collapsed").is(true)}
	if parent != nil {
		v.depth = parent.depth + 1
	}
	v.isLeaf = v.isFolded || len(children) == 0
	v.reach = labelOffset + valueFont().width(data.get("name").text()) + 3
	t.nodes, t.depth = append(t.nodes, v), max(t.depth, v.depth)
	if v.isLeaf {
		v.row = float64(t.rows)
		t.rows++
		return v
	}
	first := t.visit(children[0], v)
	last := first
	for _, child := range children[1:] {
		last = t.visit(child, v)
	}
	v.row = (first.row + last.row) / 2
	return v
}

// layOutAcross makes each level as wide as its labels, and grows past the room rather than crowd.
func (t *tree) layOutAcross(room int) (width int, height float64) {
	starts := make([]int, t.depth+1)
	for _, v := range t.nodes {
		if !v.isLeaf {
			starts[v.depth+1] = max(starts[v.depth+1], v.reach)
		}
	}
	starts[0] = treeMargin
	for depth := range t.depth {
		starts[depth+1] += starts[depth]
	}
	edge := longestEdge
	for _, v := range t.nodes[1:] {
		edge = max(shortestEdge, min(edge, (room-starts[v.depth]-v.reach)/v.depth))
	}
	rowHeight := max(lowestRow, min(highestRow, heightOfAllRows/float64(t.rows)))
	for _, v := range t.nodes {
		x := starts[v.depth] + v.depth*edge
		v.x, v.y = float64(x), (v.row+0.5)*rowHeight
		width = max(width, x+v.reach)
	}
	return width, float64(t.rows) * rowHeight
}

func (t *tree) layOutWheel(side float64) {
	ring := (side/2 - treeMargin) / float64(max(1, t.depth))
	for _, v := range t.nodes {
		sin, cos := math.Sincos(2 * math.Pi * (v.row + 0.5) / float64(t.rows))
		v.x, v.y = side/2+float64(v.depth)*ring*sin, side/2-float64(v.depth)*ring*cos
	}
}

// draw follows web/figure/tree-shapes.js.
func (t *tree) draw(c *canvas) {
	var edges, symbols layer
	for _, v := range t.nodes {
		symbol, hue := v.get("symbol").text(), v.get("itemStyle", "color").colour(colour(figure.Blue))
		p, radius := paint{fill: hue}, v.get("symbolSize").numberOr(8)/2
		switch {
		case t.isWheel:
			radius = v.get("symbolSize").numberOr(5) / 2
		case symbol == "" && !v.isFolded:
			p, radius = paint{fill: colour(figure.Paper), stroke: hue, line: 1.5}, radius-0.5
		}
		symbols.add(p, outline(symbol, v.x, v.y, radius))
		if v.isFolded {
			symbols.add(paint{stroke: hue}, outline("circle", v.x, v.y, 6.5))
		}
		if v.parent != nil {
			style := v.get("lineStyle")
			edges.add(paint{stroke: style.get("color").colour(colour(figure.Rule)), line: style.get("width").numberOr(1), dashes: style.get("type").dashes()}, t.edge(v))
		}
	}
	edges.draw(c)
	symbols.draw(c)
	if t.isWheel {
		return
	}
	for _, v := range t.nodes {
		c.text(valueFont().at(""), v.x+labelOffset, v.y, v.get("name").text())
	}
}

func (t *tree) edge(v *node) string {
	if t.isWheel {
		return segment(v.parent.x, v.parent.y, v.x, v.y)
	}
	start := v.parent.x + float64(v.parent.reach)
	midway := (start + v.x) / 2
	return "M" + xy(start, v.parent.y) + "C" + xy(midway, v.parent.y) + " " + xy(midway, v.y) + " " + xy(v.x, v.y)
}
