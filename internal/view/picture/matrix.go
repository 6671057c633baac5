package picture

import (
	"cmp"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
)

// A matrix is a heatmap.
type matrix struct {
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
	m := matrix{columns: categoryAxis(chart.get("xAxis"), 0), rows: categoryAxis(chart.get("yAxis"), 0)}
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
	rowCount := len(m.rows.categories)
	rowHeight := max(22, min(36, 320/rowCount))
	height := float64(min(mostHeight, rowHeight*rowCount))
	left := min(160, m.rows.labelWidth()+10)
	count := len(m.columns.categories)
	return drawing{least: left + count*(widest+6) + rightMargin, draw: func(c *canvas, width float64) (top float64) {
		// A few rows that would scroll are cut into strips, so that their numbers fit.
		fitting := max(1, (int(width)-left-rightMargin)/(widest+4))
		strips := (count + fitting - 1) / fitting
		if strips*(int(height)+30) > mostHeight {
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
			strip.drawHeat(c)
			if widest+2 <= whole(strip.columns.band()) && valueFont().size <= whole(m.rows.band()) {
				for _, one := range strip.cells {
					x, y := strip.place(one)
					c.text(valueFont(), x, y, one.text)
				}
			}
		}
		return top + m.scale.draw(c, top, width)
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
