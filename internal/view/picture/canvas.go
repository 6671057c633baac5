package picture

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// A canvas writes SVG. Each look is one class, which keeps a picture small.
type canvas struct {
	body, rules strings.Builder
	classes     map[any]string
}

func newCanvas() *canvas { return &canvas{classes: map[any]string{}} }

// A paint has "" for no fill or no stroke.
type paint struct {
	fill, stroke string
	line         float64
	dashes       string
	square       bool // line ends
}

func (p paint) rule() string {
	rule := "fill:" + cmp.Or(p.fill, "none")
	if p.stroke != "" {
		rule += ";stroke:" + p.stroke + ";stroke-width:" + decimal(cmp.Or(p.line, 1), 100)
	}
	if p.dashes != "" {
		rule += ";stroke-dasharray:" + p.dashes
	}
	if p.square {
		rule += ";stroke-linecap:square"
	}
	return rule
}

func (c *canvas) class(look interface{ rule() string }) string {
	name, found := c.classes[look]
	if !found {
		name = "c" + strconv.FormatInt(int64(len(c.classes)), 36)
		c.classes[look] = name
		fmt.Fprintf(&c.rules, ".%s{%s}", name, look.rule())
	}
	return name
}

func (c *canvas) path(p paint, data string) {
	if data != "" {
		c.body.WriteString(`<path class="` + c.class(p) + `" d="` + escaped(data) + `"/>`)
	}
}

func (c *canvas) box(p paint, x, y, width, height, round float64) {
	if round == 0 {
		c.path(p, rectangle(x, y, width, height))
		return
	}
	fmt.Fprintf(&c.body, `<rect class="%s" x="%s" y="%s" width="%s" height="%s" rx="%s"/>`, c.class(p), n(x), n(y), n(width), n(height), n(round))
}

// text writes one line whose middle is at height y.
func (c *canvas) text(f font, x, y float64, text string) { c.label(f, x, y, label{text: text}) }

// A label may end in an exponent, whose digits few fonts have raised.
type label struct{ text, exponent string }

func (c *canvas) label(f font, x, y float64, l label) {
	if strings.TrimSpace(l.text) == "" {
		return
	}
	markup := escaped(l.text)
	if f.code { // browsers collapse plain spaces
		markup = strings.ReplaceAll(markup, " ", "\u00a0")
	}
	if l.exponent != "" {
		markup += fmt.Sprintf(`<tspan dy="-4" font-size="%d">%s</tspan>`, f.size-3, l.exponent)
	}
	c.body.WriteString(`<text class="` + c.class(f) + `" x="` + n(x) + `" y="` + n(y+0.36*float64(f.size)) + `">` + markup + "</text>")
}

// within moves and scales what draw draws.
func (c *canvas) within(x, y, scale float64, draw func()) {
	c.body.WriteString(`<g transform="translate(` + xy(x, y) + ")")
	if scale != 1 {
		c.body.WriteString(" scale(" + decimal(scale, 10_000) + ")")
	}
	c.body.WriteString(`">`)
	draw()
	c.body.WriteString("</g>")
}

// cropped shows only the part of what draw draws that lies in a rectangle.
func (c *canvas) cropped(x, y, width, height float64, draw func()) {
	fmt.Fprintf(&c.body, `<svg x="%s" y="%s" width="%s" height="%s" viewBox="%[1]s %[2]s %[3]s %[4]s">`, n(x), n(y), n(width), n(height))
	draw()
	c.body.WriteString("</svg>")
}

// document has its own paper, since the page around it may be dark.
func (c *canvas) document(width, height float64) string {
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="%s">`+
		`<style>%s</style><rect width="%[1]d" height="%[2]d" fill="%[5]s"/>%s</svg>`,
		whole(width), whole(height), textFonts, c.rules.String(), colour(figure.Paper), c.body.String())
}

// escaped also drops what XML forbids, since one such character blanks the picture.
func escaped(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

// nudge settles ties in rounding, where processors differ in the last bit.
const nudge = 1e-6

func whole(v float64) int { return int(math.Round(v + nudge)) }

func decimal(v, parts float64) string {
	return strconv.FormatFloat(float64(whole(v*parts))/parts, 'f', -1, 64)
}

// n writes a length.
func n(v float64) string { return decimal(v, 10) }

func xy(x, y float64) string { return n(x) + " " + n(y) }

func segment(x1, y1, x2, y2 float64) string { return "M" + xy(x1, y1) + "L" + xy(x2, y2) }

func rectangle(x, y, width, height float64) string {
	return "M" + xy(x, y) + "h" + n(width) + "v" + n(height) + "h" + n(-width) + "z"
}

// outline draws one of ECharts's symbols. The only one given as a path is a star.
func outline(symbol string, x, y, radius float64) string {
	var corners [][2]float64
	switch name, _, _ := strings.Cut(symbol, ":"); name {
	case "rect", "roundRect":
		return rectangle(x-radius, y-radius, 2*radius, 2*radius)
	case "diamond":
		corners = [][2]float64{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}
	case "triangle":
		corners = [][2]float64{{0, -1}, {1, 1}, {-1, 1}}
	case "path":
		for i := range 10 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 5)
			corners = append(corners, [2]float64{sin / float64(1+i%2), -cos / float64(1+i%2)})
		}
	default:
		return "M" + xy(x-radius, y) + "a" + xy(radius, radius) + " 0 0 0 " + n(2*radius) + " 0a" + xy(radius, radius) + " 0 0 0 " + n(-2*radius) + " 0z"
	}
	points := make([]string, len(corners))
	for i, corner := range corners {
		points[i] = xy(x+corner[0]*radius, y+corner[1]*radius)
	}
	return "M" + strings.Join(points, " ") + "z"
}

// A layer gathers all that looks alike into one path.
type layer struct {
	paints []paint
	paths  map[paint][]string
}

func (l *layer) add(p paint, data string) {
	if l.paths == nil {
		l.paths = map[paint][]string{}
	}
	if l.paths[p] == nil {
		l.paints = append(l.paints, p)
	}
	l.paths[p] = append(l.paths[p], data)
}

func (l *layer) draw(c *canvas) {
	for _, p := range l.paints {
		c.path(p, strings.Join(l.paths[p], ""))
	}
}
