package picture

import (
	"fmt"
	"math"

	"github.com/algonote/algonote/internal/view/figure"
)

func pieDrawing(chart, series option) drawing {
	const radius = 110
	var keys []key
	var values []float64
	var paints []paint
	total := 0.0
	for i, slice := range series.get("data").list() {
		if value := slice.datum().numberOr(0); value > 0 {
			p := paint{fill: slice.get("itemStyle", "color").colour(seriesColour(chart, i)), stroke: colour(figure.Paper)}
			keys = append(keys, key{slice.get("name").text() + " " + exact(value), swatch(p)})
			values, paints, total = append(values, value), append(paints, p), total+value
		}
	}
	return drawing{least: 2 * radius, draw: func(c *canvas, width float64) float64 {
		x, y, passed := width/2, drawLegend(c, keys, width)+8+radius, 0.0
		rim := func(share float64) string {
			sin, cos := math.Sincos(2 * math.Pi * share)
			return xy(x+radius*sin, y-radius*cos)
		}
		for i, value := range values {
			share := value / total
			// In two halves, since one arc cannot be a whole circle.
			c.path(paints[i], fmt.Sprintf("M%sL%sA%[3]d %[3]d 0 0 1 %sA%[3]d %[3]d 0 0 1 %[5]sz", xy(x, y), rim(passed), radius, rim(passed+share/2), rim(passed+share)))
			passed += share
		}
		return y + radius + 4
	}}
}
