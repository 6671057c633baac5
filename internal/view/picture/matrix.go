package picture

import (
	"cmp"
	"math"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
)

// A matrix is a heatmap, or a graph whose nodes stand on two axes.
type matrix struct {
	series        option
	scale         heatScale
	columns, rows *axis
	cells         []cell
}

type cell struct {
	option
	column, row, value float64
	text               string
}

func matrixDrawing(chart, series option) drawing {
	m := matrix{series: series, columns: categoryAxis(chart.get("xAxis"), 0), rows: categoryAxis(chart.get("yAxis"), 0)}
	widest := 14
	for _, item := range series.get("data").list() {
		datum := item.datum()
		value, hasValue := datum.item(2).number()
		if hasValue {
			text := datum.item(min(3, len(datum.list())-1)).text()
			m.cells = append(m.cells, cell{item, datum.item(0).numberOr(0), datum.item(1).numberOr(0), value, text})
			widest = max(widest, valueFont().width(text))
		}
	}
	m.scale = scaleOf(chart.get("visualMap"), m.cells)
	isGraph := series.get("type").text() == "graph"
	rowCount := len(m.rows.categories)
	rowHeight := max(22, min(36, 320/rowCount))
	if isGraph {
		widest, rowHeight = max(widest, 34), 76
	}
	height := float64(min(mostHeight, rowHeight*rowCount))
	left := min(160, m.rows.labelWidth()+10)
	count := len(m.columns.categories)
	return drawing{least: left + count*(widest+6) + rightMargin, draw: func(c *canvas, width float64) (top float64) {
		// A few rows that would scroll are cut into strips, so that their numbers fit.
		fitting := max(1, (int(width)-left-rightMargin)/(widest+4))
		strips := (count + fitting - 1) / fitting
		if isGraph || strips*(int(height)+30) > mostHeight {
			strips = 1
		}
		each := (count + strips - 1) / strips
		for first := 0; first < count; first += each {
			strip := m.strip(first, min(count, first+each))
			strip.columns.from = float64(left)
			strip.columns.to = float64(left) + (width-rightMargin-float64(left))*float64(len(strip.columns.categories))/float64(each)
			m.rows.from, m.rows.to = top+2+height, top+2
			if chart.get("yAxis", "inverse").is(true) {
				m.rows.from, m.rows.to = m.rows.to, m.rows.from
			}
			m.rows.drawUpright(c, float64(left), width)
			top = strip.columns.drawLevel(c, top+2+height, top) + 4
			if isGraph {
				strip.drawGraph(c)
			} else {
				strip.drawHeat(c)
			}
			if widest+2 <= whole(strip.columns.band()) && valueFont().size <= whole(m.rows.band()) {
				for _, one := range strip.cells {
					x, y := strip.place(one)
					c.text(valueFont(), x, y, one.text)
				}
			}
		}
		if !isGraph {
			top += m.scale.draw(c, top, width)
		}
		return top
	}}
}

// strip returns some of the columns. Only the last strip names their axis.
func (m matrix) strip(first, stop int) matrix {
	all := m.columns
	m.columns = &axis{categories: all.categories[first:stop], low: float64(first) - 0.5, high: float64(stop) - 0.5}
	if stop == len(all.categories) {
		m.columns.name = all.name
	}
	m.cells = slices.DeleteFunc(slices.Clone(m.cells), func(one cell) bool { return one.column < m.columns.low || one.column > m.columns.high })
	return m
}

func (m matrix) place(one cell) (x, y float64) {
	return m.columns.place(one.column), m.rows.place(one.row)
}

func (m matrix) drawHeat(c *canvas) {
	var fills, frames layer
	across, down := m.columns.band(), m.rows.band()
	gap := min(1, across/8, down/8)
	for _, one := range m.cells {
		x, y := m.place(one)
		shape := rectangle(x-(across-gap)/2, y-(down-gap)/2, across-gap, down-gap)
		fills.add(paint{fill: blend(m.scale.stops, (one.value-m.scale.low)/cmp.Or(m.scale.high-m.scale.low, 1))}, shape)
		if border := one.get("itemStyle", "borderColor").colour(""); border != "" {
			frames.add(paint{stroke: border, line: 3}, shape)
		}
	}
	fills.draw(c)
	frames.draw(c)
}

// A heatScale shades the values from low to high.
type heatScale struct {
	stops     []string
	low, high float64
	names     option // of the high end and the low
}

func scaleOf(visualMap option, cells []cell) heatScale {
	var stops []string
	for _, stop := range visualMap.get("inRange", "color").list() {
		stops = append(stops, stop.colour(""))
	}
	if len(stops) < 2 || slices.ContainsFunc(stops, func(stop string) bool { return len(stop) != 7 || stop[0] != '#' }) {
		stops = []string{colour(figure.Wash), colour("heat")}
	}
	most := 0.0
	for _, one := range cells {
		most = max(most, one.value)
	}
	return heatScale{stops, bounded(visualMap.get("min").numberOr(0)), bounded(visualMap.get("max").numberOr(most)), visualMap.get("text")}
}

func (s heatScale) draw(c *canvas, top, width float64) (height float64) {
	const steps, stepWidth = 12, 10
	left := (width - steps*stepWidth) / 2
	for i := range steps {
		c.box(paint{fill: blend(s.stops, float64(i)/(steps-1))}, left+float64(i*stepWidth), top+2, stepWidth, 10, 0)
	}
	c.text(axisFont().at(end), left-6, top+7, cmp.Or(s.names.item(1).text(), exact(s.low)))
	c.text(axisFont(), width-left+6, top+7, cmp.Or(s.names.item(0).text(), exact(s.high)))
	return 16
}

func (m matrix) drawGraph(c *canvas) {
	const curveness, head = 0.2, 7
	radius := min(m.series.get("symbolSize").numberOr(26), m.columns.band()) / 2
	ink, style := colour(figure.Muted), m.series.get("itemStyle")
	var shapes layer
	for _, link := range m.series.get("links").list() {
		from, to := link.get("source").numberOr(0), link.get("target").numberOr(0)
		if min(from, to) < 0 || max(from, to) >= float64(len(m.cells)) {
			continue
		}
		x1, y1 := m.place(m.cells[int(from)])
		x2, y2 := m.place(m.cells[int(to)])
		bendX, bendY := (x1+x2)/2-(y1-y2)*curveness, (y1+y2)/2-(x2-x1)*curveness
		length := math.Hypot(x2-bendX, y2-bendY)
		if length < nudge {
			continue
		}
		dx, dy := (x2-bendX)/length, (y2-bendY)/length
		back := func(along, aside float64) string { return xy(x2-dx*along-dy*aside, y2-dy*along+dx*aside) }
		shapes.add(paint{stroke: ink}, "M"+xy(x1, y1)+"Q"+xy(bendX, bendY)+" "+back(radius+head/2, 0))
		shapes.add(paint{fill: ink}, "M"+back(radius, 0)+" "+back(radius+head, 3)+" "+back(radius+head, -3)+"z")
	}
	node := paint{fill: style.get("color").colour(colour(figure.Blue.Soft())), stroke: style.get("borderColor").colour("")}
	for _, one := range m.cells {
		x, y := m.place(one)
		shapes.add(node, outline("circle", x, y, radius))
	}
	shapes.draw(c)
}
