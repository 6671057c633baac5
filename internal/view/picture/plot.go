package picture

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// A plot is lines, bars and dots on two axes.
type plot struct {
	series      []series
	base, value *axis
	lying       bool // the base is the upright axis
	slots       int  // bars side by side in one category
}

type series struct {
	option
	kind, colour string
	slot         int
	points       []point
}

// A point reaches from a stack's height to its own. A gap is not placed.
type point struct {
	at, from, to float64
	text         string
	colour       string
	isPlaced     bool
}

func plotDrawing(chart option, all []option) drawing {
	p := readPlot(chart, all)
	least := 260
	if p.lying {
		least = min(p.base.labelWidth(), 200) + 220
	}
	return drawing{least: least, draw: p.draw}
}

func readPlot(chart option, all []option) *plot {
	base, value := chart.get("xAxis"), chart.get("yAxis")
	p := &plot{lying: value.get("type").text() == "category" || value.get("data").value != nil && base.get("data").value == nil}
	if p.lying {
		base, value = value, base
	}
	hasCategories := base.get("data").value != nil || !slices.Contains([]string{"value", "log"}, base.get("type").text())
	categories := base.get("data").texts()

	type pile struct {
		stack string
		at    float64
		below bool
	}
	heights, slots := map[pile]float64{}, map[string]int{}
	var places, values []float64
	count := 0
	for i, o := range all {
		s := series{option: o, kind: o.get("type").text(), colour: o.get("itemStyle", "color").colour(o.get("color").colour(seriesColour(chart, i)))}
		stack := o.get("stack").text()
		if s.kind == "bar" {
			slot, found := slots[stack]
			if !found || stack == "" {
				slot, slots[stack] = p.slots, p.slots
				p.slots++
			}
			s.slot = slot
		}
		for j, item := range o.get("data").list() {
			at, datum := float64(j), item.datum()
			if pair := datum.list(); len(pair) > 1 {
				if p.lying {
					pair[0], pair[1] = pair[1], pair[0]
				}
				at, datum = pair[0].numberOr(at), pair[1]
				if _, isName := pair[0].value.(string); isName && slices.Contains(categories, pair[0].text()) {
					at = float64(slices.Index(categories, pair[0].text()))
				}
				hasCategories = hasCategories && len(categories) > 0
			}
			v, isPlaced := datum.number()
			pt := point{at: at, to: v, text: exact(v), colour: item.get("itemStyle", "color").colour(s.colour)}
			pt.isPlaced = isPlaced && (v > 0 || value.get("type").text() != "log")
			if name := item.get("name").text(); strings.Trim(name, "0123456789,.e+-") == "" {
				pt.text = cmp.Or(name, pt.text) // the exact value
			}
			if on := (pile{stack, at, v < 0}); stack != "" && pt.isPlaced {
				pt.from, pt.to = heights[on], bounded(heights[on]+v)
				heights[on] = pt.to
			}
			if pt.isPlaced {
				places, values = append(places, at), append(values, pt.to)
			}
			s.points = append(s.points, pt)
		}
		p.series, count = append(p.series, s), max(count, len(s.points))
	}
	p.base, p.value = numberAxis(base, places), numberAxis(value, values)
	if hasCategories {
		p.base = categoryAxis(base, cmp.Or(len(categories), count))
	}
	return p
}

func (p *plot) draw(c *canvas, width float64) float64 {
	top := 0.0
	if len(p.series) > 1 {
		var keys []key
		for _, s := range p.series {
			keys = append(keys, key{s.get("name").text(), s.drawSample})
		}
		top = drawLegend(c, keys, width) + 2
	}
	level, upright := p.base, p.value
	height, right := max(190, min(250, width*0.55)), width-rightMargin
	if count := len(p.base.categories); count == 1 || count == 2 {
		height = 130
	}
	if p.lying {
		level, upright = p.value, p.base
		height = min(mostHeight, float64(max(1, len(p.base.categories))*(12+16*max(1, p.slots))))
		right = width - min(width/3, float64(max(level.labelWidth()/2, p.widestValue())+8))
	} else if level.categories == nil {
		right -= float64(level.labelWidth()) / 2
	}
	if upright.name != "" {
		c.text(axisFont(), 0, top+8, axisFont().fit(upright.name, int(width), 1)[0])
		top += 14
	}
	top += 16
	left := min(width*0.42, float64(upright.labelWidth()+10))
	level.from, level.to = left, right
	upright.from, upright.to = top+height, top
	if p.lying {
		top -= 10
		upright.from, upright.to = top, top+height
	}
	upright.drawUpright(c, left, right)
	bottom := level.drawLevel(c, top+height, top)

	var labels []valueLabel
	for _, s := range p.series {
		if s.kind == "bar" {
			labels = append(labels, p.drawBars(c, s)...)
		}
	}
	for _, s := range p.series {
		if s.kind != "bar" {
			p.drawLine(c, s)
		}
	}
	drawApart(c, labels, width)
	return bottom
}

func (p *plot) widestValue() (width int) {
	for _, s := range p.series {
		for _, pt := range s.points {
			if s.get("label", "show").is(true) {
				width = max(width, valueFont().width(pt.text))
			}
		}
	}
	return width
}

func (s series) barPaint(fill string) paint {
	style := s.get("itemStyle")
	return paint{fill: fill, stroke: style.get("borderColor").colour(""), line: min(2, style.get("borderWidth").numberOr(1))}
}

func (s series) linePaint() paint {
	style := s.get("lineStyle")
	return paint{stroke: style.get("color").colour(s.colour), line: min(8, style.get("width").numberOr(2)), dashes: style.get("type").dashes()}
}

func (s series) drawSample(c *canvas, x, y float64) {
	if s.kind == "bar" {
		swatch(s.barPaint(s.colour))(c, x, y)
		return
	}
	if s.kind == "line" {
		c.path(s.linePaint(), segment(x-13, y, x+13, y))
	}
	c.path(paint{fill: s.colour}, outline(s.get("symbol").text(), x, y, 4))
}

func (p *plot) drawLine(c *canvas, s series) {
	var line strings.Builder
	var symbols layer
	radius := min(12, s.get("symbolSize").numberOr(7)/2)
	hasSymbols := s.kind != "line" || !s.get("showSymbol").is(false) && len(s.points) <= 120
	for i, pt := range s.points {
		if !pt.isPlaced {
			continue
		}
		x, y := p.base.place(pt.at), p.value.place(pt.to)
		if p.lying {
			x, y = y, x
		}
		starts, ends := i == 0 || !s.points[i-1].isPlaced, i == len(s.points)-1 || !s.points[i+1].isPlaced
		if starts {
			line.WriteString("M" + xy(x, y))
		} else {
			line.WriteString(" " + xy(x, y))
		}
		if hasSymbols || starts && ends {
			symbols.add(paint{fill: pt.colour}, outline(s.get("symbol").text(), x, y, radius))
		}
	}
	if s.kind == "line" {
		c.path(s.linePaint(), line.String())
	}
	symbols.draw(c)
}

// A valueLabel is a number centred on a point.
type valueLabel struct {
	x, y float64
	text string
}

func valueFont() font { return font{size: 11, colour: colour(figure.Ink), anchor: middle} }

func (p *plot) drawBars(c *canvas, s series) (labels []valueLabel) {
	band := p.base.band()
	if p.base.categories == nil {
		band /= float64(2 * max(1, len(s.points)))
	}
	pitch := min(90, 0.76*band/float64(p.slots))
	thickness := pitch * 0.9
	var bars layer
	for _, pt := range s.points {
		if !pt.isPlaced {
			continue
		}
		centre := p.base.place(pt.at) + pitch*(float64(s.slot)-float64(p.slots-1)/2)
		from, to := p.value.place(pt.from), p.value.place(pt.to)
		length, textWidth := math.Abs(to-from), float64(valueFont().width(pt.text))
		bar, reach := rectangle(centre-thickness/2, min(from, to), thickness, length), 8.0
		if p.lying {
			bar, reach = rectangle(min(from, to), centre-thickness/2, length, thickness), textWidth/2+5
		}
		if length > nudge {
			bars.add(s.barPaint(pt.colour), bar)
		}
		// Past the end that positive bars reach, where the axis has no labels.
		along := min(from, to) - reach
		if p.lying {
			along = max(from, to) + reach
		}
		if s.get("stack").text() != "" {
			if along = (from + to) / 2; whole(length) < whole(1.5*reach) || !p.lying && whole(textWidth) > whole(thickness) {
				continue
			}
		}
		if l := (valueLabel{centre, along, pt.text}); s.get("label", "show").is(true) {
			if p.lying {
				l.x, l.y = l.y, l.x
			}
			labels = append(labels, l)
		}
	}
	bars.draw(c)
	return labels
}

// drawApart leaves out each label that would touch an earlier one or leave the panel.
func drawApart(c *canvas, labels []valueLabel, width float64) {
	f := valueFont()
	var drawn []valueLabel
	for _, l := range labels {
		touches := func(other valueLabel) bool {
			return whole(math.Abs(l.y-other.y)) < f.size && whole(2*math.Abs(l.x-other.x)) < f.width(l.text)+f.width(other.text)+2
		}
		if half := f.width(l.text) / 2; whole(l.x) >= half && whole(l.x)+half <= int(width) && !slices.ContainsFunc(drawn, touches) {
			c.text(f, l.x, l.y, l.text)
			drawn = append(drawn, l)
		}
	}
}
