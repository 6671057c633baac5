package picture

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
)

func axisFont() font { return font{size: 12, colour: colour(figure.Muted)} }

// An axis has categories, or else numbers.
type axis struct {
	name       string
	categories []string
	log        bool
	low, high  float64 // exponents, on a log axis
	ticks      []tick
	from, to   float64 // pixels
}

type tick struct {
	at float64 // as low and high are
	label
}

func categoryAxis(o option, count int) *axis {
	a := &axis{name: o.get("name").text(), categories: o.get("data").texts()}
	for len(a.categories) < max(1, count) {
		a.categories = append(a.categories, "")
	}
	a.low, a.high = -0.5, float64(len(a.categories))-0.5
	return a
}

func numberAxis(o option, values []float64) *axis {
	a := &axis{name: o.get("name").text(), log: o.get("type").text() == "log"}
	values = slices.Clone(values)
	for _, limit := range []string{"min", "max"} {
		if value, isSet := o.get(limit).number(); isSet {
			values = append(values, value)
		}
	}
	switch {
	case a.log:
		values = slices.DeleteFunc(values, func(v float64) bool { return v <= 0 })
	case !o.get("scale").is(true) && o.get("min").value == nil:
		values = append(values, 0)
	}
	if len(values) == 0 {
		values = []float64{1}
	}
	if a.log {
		a.tickPowers(slices.Min(values), slices.Max(values))
	} else {
		a.tickEvenly(bounded(slices.Min(values)), bounded(slices.Max(values)), o.get("minInterval").numberOr(0))
	}
	return a
}

// bounded keeps sums and differences finite.
func bounded(v float64) float64 { return max(-1e307, min(1e307, v)) }

func floor(v float64) float64 { return math.Floor(v + nudge) }
func ceil(v float64) float64  { return math.Ceil(v - nudge) }

func (a *axis) tickPowers(least, most float64) {
	a.low = floor(math.Log10(least))
	a.high = max(a.low+1, ceil(math.Log10(most)))
	step := int(a.high-a.low+6) / 7
	for exponent := int(a.low); exponent <= int(a.high); exponent += step {
		l := label{"10", strconv.Itoa(exponent)}
		if a.low >= -3 && a.high <= 6 || exponent == 0 || exponent == 1 {
			l = label{text: exact(math.Pow10(exponent))}
		}
		a.ticks = append(a.ticks, tick{float64(exponent), l})
	}
}

func (a *axis) tickEvenly(least, most, leastStep float64) {
	span := max(most-least, math.Abs(most)*1e-6)
	if span < 1e-300 {
		span = 1
	}
	rough := max(span/6, leastStep)
	step := math.Pow10(int(floor(math.Log10(rough))))
	for _, factor := range []float64{1, 2, 5, 10} {
		if factor >= rough/step-nudge {
			step *= factor
			break
		}
	}
	first := floor(least / step)
	last := max(first+1, ceil(most/step))
	a.low, a.high = first*step, last*step
	for i := first; i <= last; i++ {
		a.ticks = append(a.ticks, tick{i * step, brief(i*step, max(-a.low, a.high) >= 1e7)})
	}
}

// exact writes a number in full, but for the error of its last bits.
func exact(v float64) string {
	if v == math.Trunc(v) && math.Abs(v) < 1<<53 {
		return figure.Commas(int(v))
	}
	return strconv.FormatFloat(v, 'g', 10, 64)
}

func brief(v float64, asPower bool) label {
	if !asPower || v == 0 {
		return label{text: exact(v)}
	}
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(v, 'e', 7, 64), "e")
	power, _ := strconv.Atoi(exponent)
	mantissa = strings.TrimSuffix(strings.TrimRight(mantissa, "0"), ".") + "×"
	if mantissa == "1×" {
		mantissa = ""
	}
	return label{mantissa + "10", strconv.Itoa(power)}
}

func (a *axis) pixel(at float64) float64 {
	return a.from + (a.to-a.from)*max(0, min(1, (at-a.low)/(a.high-a.low)))
}

// place returns the pixel of a value, or of a category's index.
func (a *axis) place(value float64) float64 {
	switch {
	case a.log && value <= 0:
		return a.from
	case a.log:
		return a.pixel(math.Log10(value))
	}
	return a.pixel(value)
}

// band is the room of one category.
func (a *axis) band() float64 { return math.Abs(a.to-a.from) / float64(max(1, len(a.categories))) }

func (a *axis) labelWidth() int {
	width := axisFont().widest(a.categories)
	for _, t := range a.ticks {
		width = max(width, axisFont().width(t.text+t.exponent))
	}
	return width
}

// stride is a round number of labels to step by, so that each has the room it needs.
func stride(need int, room float64) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if float64(step)*room+nudge >= float64(need) || step > 1e6 {
				return step
			}
		}
	}
}

// firstLabelled makes whole numbers that count up show their multiples of step.
func (a *axis) firstLabelled(step int) int {
	start, err := strconv.Atoi(a.categories[0])
	first := (step - start%step) % step
	if err != nil || first >= len(a.categories) || a.categories[first] != strconv.Itoa(start+first) {
		return 0
	}
	return first
}

// drawUpright labels an axis left of x, and rules its ticks as far as right.
func (a *axis) drawUpright(c *canvas, x, right float64) {
	f, rules := axisFont().at(end), ""
	for _, t := range a.ticks {
		c.label(f, x-7, a.pixel(t.at), t.label)
		rules += segment(x, a.pixel(t.at), right, a.pixel(t.at))
	}
	c.path(gridPaint(), rules)
	if a.categories == nil {
		return
	}
	c.path(paint{stroke: colour(figure.Rule)}, segment(x, a.from, x, a.to))
	step := stride(14, a.band())
	for i := a.firstLabelled(step); i < len(a.categories); i += step {
		c.lines(f, x-7, a.pixel(float64(i)), f.fit(a.categories[i], int(x)-7, max(1, whole(a.band())/14)))
	}
}

// drawLevel labels an axis under y, and rules its ticks as far as top. It returns where it ends.
func (a *axis) drawLevel(c *canvas, y, top float64) (bottom float64) {
	f, marks := axisFont().at(middle), ""
	bottom = y + 22
	if a.categories == nil {
		step := stride(a.labelWidth()+8, a.pixel(a.ticks[min(1, len(a.ticks)-1)].at)-a.from)
		for i, t := range a.ticks {
			marks += segment(a.pixel(t.at), top, a.pixel(t.at), y)
			if i%step == 0 {
				c.label(f, a.pixel(t.at), y+14, t.label)
			}
		}
		c.path(gridPaint(), marks)
	} else {
		step := stride(min(a.labelWidth()+6, 120), a.band())
		if a.band() >= 48 && slices.ContainsFunc(a.categories, func(text string) bool { return strings.Contains(text, " ") }) {
			step = 1 // phrases wrap, where numbers are skipped
		}
		for i := a.firstLabelled(step); i < len(a.categories); i += step {
			x := a.pixel(a.low + 0.5 + float64(i))
			marks += "M" + xy(x, y) + "v4"
			lines := f.fit(a.categories[i], whole(float64(step)*a.band())-4, 3)
			c.lines(f, min(x, a.to+rightMargin-float64(f.widest(lines))/2), y+float64(7+7*len(lines)), lines)
			bottom = max(bottom, y+float64(8+14*len(lines)))
		}
		c.path(paint{stroke: colour(figure.Rule)}, segment(a.from, y, a.to, y)+marks)
	}
	if a.name != "" {
		c.text(f, (a.from+a.to)/2, bottom+9, f.fit(a.name, whole(a.to-a.from), 1)[0])
		bottom += 18
	}
	return bottom
}

// rightMargin is the least room after a level axis.
const rightMargin = 10

func gridPaint() paint { return paint{stroke: colour("tile-0")} }
