package picture

import (
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

func chartDrawing(chart *figure.Chart) drawing {
	o := parse(chart.Option)
	body, leftOut := kindDrawing(o, float64(chart.Height))
	if !chart.Foreign {
		return body
	}
	remark := "정지 그림에는 값만 그리고, 그래프의 세부 설정은 따르지 않습니다."
	if len(leftOut) > 0 {
		remark = strings.Join(leftOut, ", ") + " 계열은 정지 그림으로 그리지 못합니다. 값은 표에 있습니다."
	}
	return drawing{least: body.least, draw: func(c *canvas, width float64) (height float64) {
		if title := o.get("title", "text").text(); title != "" {
			f := font{size: 14, bold: true, colour: colour(figure.Ink)}
			c.text(f, 0, 10, f.fit(title, int(width), 1)[0])
			height = 24
		}
		if body.draw != nil {
			c.within(0, height, 1, func() { height += body.draw(c, width) })
		}
		return height + note(c, height, width, remark)
	}}
}

// kindDrawing draws the series that go with the first, and names the kinds of the rest.
func kindDrawing(o option, height float64) (body drawing, leftOut []string) {
	var onAxes []option
	for i, series := range o.get("series").list() {
		kind := series.get("type").text()
		isPlain := o.get("polar").value == nil && o.get("dataset").value == nil &&
			series.get("xAxisIndex").numberOr(0) == 0 && series.get("yAxisIndex").numberOr(0) == 0
		isMatrix := isPlain && o.get("xAxis", "data").value != nil && o.get("yAxis", "data").value != nil
		switch {
		case body.draw == nil && isPlain && slices.Contains([]string{"line", "bar", "scatter", "effectScatter"}, kind):
			onAxes = append(onAxes, series)
		case i == 0 && kind == "tree":
			body = treeDrawing(series, height)
		case i == 0 && kind == "pie":
			body = pieDrawing(o, series)
		case i == 0 && isMatrix && kind == "heatmap":
			body = matrixDrawing(o, series)
		case !slices.Contains(leftOut, kind):
			leftOut = append(leftOut, kind)
		}
	}
	if body.draw == nil && (len(onAxes) > 0 || len(leftOut) == 0) {
		body = plotDrawing(o, onAxes)
	}
	return body, leftOut
}

// A key is one entry of a legend. Its sample is drawn around a point.
type key struct {
	name   string
	sample func(c *canvas, x, y float64)
}

func swatch(p paint) func(*canvas, float64, float64) {
	return func(c *canvas, x, y float64) { c.box(p, x-9, y-5, 18, 10, 2) }
}

func drawLegend(c *canvas, keys []key, width float64) (height float64) {
	const sampleWidth, gap, rowHeight = 32, 14, 19
	f := font{size: 12, colour: colour(figure.Ink)}
	for len(keys) > 0 {
		count, used := 1, sampleWidth+f.width(keys[0].name)
		for ; count < len(keys) && used+gap+sampleWidth+f.width(keys[count].name) <= int(width); count++ {
			used += gap + sampleWidth + f.width(keys[count].name)
		}
		x := max(0, (width-float64(used))/2)
		for _, k := range keys[:count] {
			k.sample(c, x+14, height+rowHeight/2)
			c.text(f, x+sampleWidth, height+rowHeight/2, f.fit(k.name, int(width)-sampleWidth, 1)[0])
			x += float64(sampleWidth + f.width(k.name) + gap)
		}
		keys, height = keys[count:], height+rowHeight
	}
	return height
}
