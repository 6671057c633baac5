// Package picture draws a view as one SVG, for wherever no script runs. It
// follows web/figure, but measures no font, so equal views give equal bytes on
// every machine. The WebAssembly builds do not link it.
package picture

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

// In pixels. At this width a label is about 7 points on A4 paper.
const (
	fullWidth  = 740
	mostHeight = 760 // of a chart
	margin     = 8
	columnGap  = 16
	rowGap     = 12
	leastList  = 180
)

// A drawing is the body of one panel.
type drawing struct {
	least   int  // the width that it needs to be legible
	centred bool // and so is its heading
	draw    func(c *canvas, width float64) (height float64)
}

// Image returns the view's picture as an element, or "" if it has none. The
// picture is in the address because sanitizers keep that, and mangle inline SVG.
func Image(view figure.View) string {
	svg := SVG(view)
	if svg == "" {
		return ""
	}
	return fmt.Sprintf(`<img class="algo-picture" alt="%s" style="max-width:100%%" src="data:image/svg+xml;base64,%s">`,
		html.EscapeString(description(view)), base64.StdEncoding.EncodeToString([]byte(svg)))
}

// SVG draws the view's panels. A view that is only code in several languages
// has no picture, since text serves it better.
func SVG(view figure.View) string {
	if len(view.Panels) == 0 || len(view.Panels) == 1 && len(view.Panels[0].Tabs) > 0 {
		return ""
	}
	c := newCanvas()
	top := float64(margin)
	for _, row := range rowsOf(view.Panels) {
		top += row.draw(c, top) + rowGap
	}
	return c.document(fullWidth+2*margin, top-rowGap+margin)
}

func description(view figure.View) string {
	var parts []string
	for _, panel := range view.Panels {
		part := panel.Title
		if panel.Scene != nil {
			part = cmp.Or(part, panel.Scene.Label)
		}
		if part != "" && !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	return "그림: " + cmp.Or(strings.Join(parts, ", "), view.Title)
}

func drawingOf(panel figure.Panel) drawing {
	switch {
	case panel.Chart != nil:
		return chartDrawing(panel.Chart)
	case panel.Scene != nil:
		return sceneDrawing(panel.Scene)
	case len(panel.Listing) == 0 && len(panel.Tabs) > 0:
		return listingDrawing(panel.Tabs[0].Listing)
	}
	return listingDrawing(panel.Listing)
}

// A box is a panel in its row, which it shares as figure.css has it.
type box struct {
	drawing
	title       string
	width, grow int
}

type row []box

func boxOf(panel figure.Panel) box {
	share, grow := 45, 4
	switch panel.Span {
	case figure.Full:
		share = 100
	case figure.Third:
		share, grow = 28, 1
	case figure.Sixth:
		share, grow = 13, 0
	}
	body := drawingOf(panel)
	if panel.Listing != nil && panel.Span == figure.Third { // its lines wrap
		body.least = min(body.least, (fullWidth-2*columnGap)/3)
	}
	return box{body, panel.Title, min(fullWidth, max(fullWidth*share/100, body.least)), grow}
}

func rowsOf(panels []figure.Panel) []row {
	var rows []row
	for i, panel := range panels {
		b, room := boxOf(panel), 0
		if len(rows) > 0 && !startsRun(panels, i) {
			room = rows[len(rows)-1].spare() - columnGap
		}
		// A call stack needs less than its half, and belongs beside its code.
		if panel.Listing != nil && panel.Span == "" && max(b.least, leastList) <= room {
			b.width = min(b.width, room)
		}
		if room < b.width {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], b)
	}
	for _, r := range rows {
		r.fill()
	}
	return rows
}

// startsRun keeps small panels that are read together, such as an input and two answers, in one row.
func startsRun(panels []figure.Panel, i int) bool {
	span := panels[i].Span
	count := map[figure.Span]int{figure.Third: 3, figure.Sixth: 6}[span]
	isOther := func(panel figure.Panel) bool { return panel.Span != span }
	return count > 0 && i > 0 && isOther(panels[i-1]) && i+count <= len(panels) && !slices.ContainsFunc(panels[i:i+count], isOther)
}

func (r row) spare() int {
	spare := fullWidth + columnGap
	for _, b := range r {
		spare -= b.width + columnGap
	}
	return spare
}

func (r row) fill() {
	spare, shares := r.spare(), 0
	for _, b := range r {
		shares += b.grow
	}
	for i := range r {
		if shares == 0 {
			r[i].width = max(r[i].width, min(170, r[i].width+spare/len(r)))
		} else {
			r[i].width += spare * r[i].grow / shares
		}
	}
}

func (r row) draw(c *canvas, top float64) (height float64) {
	const lineHeight = 18
	heading := font{size: 13, bold: true, colour: colour(figure.Muted)}
	headings, headingHeight := make([][]string, len(r)), 0.0
	for i, b := range r {
		if b.title != "" {
			headings[i] = heading.wrap(b.title, b.width)
			headingHeight = max(headingHeight, float64(lineHeight*len(headings[i])+4))
		}
	}
	left := float64(margin + r.spare()/2)
	for i, b := range r {
		width, x, f := float64(b.width), left, heading
		if b.centred {
			x, f.anchor = left+width/2, middle
		}
		for j, line := range headings[i] {
			c.text(f, x, top+float64(lineHeight*j+lineHeight/2), line)
		}
		c.within(left, top+headingHeight, 1, func() { height = max(height, headingHeight+b.draw(c, width)) })
		left += width + columnGap
	}
	return height
}

// note says what the picture leaves out, and returns the height that this took.
func note(c *canvas, top, width float64, text string) float64 {
	f := font{size: 12, colour: colour(figure.Muted), anchor: middle}
	lines := f.wrap(text, int(width))
	for i, line := range lines {
		c.text(f, width/2, top+float64(12+17*i), line)
	}
	return float64(6 + 17*len(lines))
}
