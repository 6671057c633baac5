package picture

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/algonote/algonote/internal/view/figure"
)

// lightTheme holds the first value of each variable: the dark ones come after.
var lightTheme = sync.OnceValue(func() map[figure.Colour]string {
	theme := map[figure.Colour]string{}
	for _, declaration := range strings.Split(figure.ThemeCSS, "--algo-")[1:] {
		name, value, _ := strings.Cut(declaration, ":")
		value, _, _ = strings.Cut(value, ";")
		theme[figure.Colour(name)] = cmp.Or(theme[figure.Colour(name)], strings.TrimSpace(value))
	}
	return theme
})

// colour returns "" for no colour.
func colour(name figure.Colour) string { return lightTheme()[name] }

var plainColour = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(#[[:xdigit:]]{3,8}|[a-zA-Z]+|(rgb|hsl)a?\([\d., %]+\))$`)
})

// colour reads a variable of the theme, or what an author wrote if it is only a colour.
func (o option) colour(otherwise string) string {
	text := o.text()
	if name, isVariable := strings.CutPrefix(text, "var(--algo-"); isVariable {
		return cmp.Or(colour(figure.Colour(strings.TrimSuffix(name, ")"))), otherwise)
	}
	if text != "" && plainColour().MatchString(text) {
		return text
	}
	return otherwise
}

// seriesColour is the ith of the chart's own colours, or of web/figure/foreign.js.
func seriesColour(chart option, i int) string {
	palette := [...]figure.Colour{figure.Blue, figure.Orange, figure.Green, figure.Purple, figure.Red, "tile-9", "tile-6", "tile-11", "gray-cell"}
	themed := colour(palette[i%len(palette)])
	if own := chart.get("color").list(); len(own) > 0 {
		return own[i%len(own)].colour(themed)
	}
	return themed
}

// blend returns the colour at a share of the way along stops of the form #rrggbb.
func blend(stops []string, share float64) string {
	const steps = 1000
	at := whole(max(0, min(1, share)) * float64(steps*(len(stops)-1)))
	i := min(at/steps, len(stops)-2)
	at -= i * steps
	from, _ := strconv.ParseInt(stops[i][1:], 16, 32)
	to, _ := strconv.ParseInt(stops[i+1][1:], 16, 32)
	mixed := 0
	for shift := 16; shift >= 0; shift -= 8 {
		mixed |= (int(from>>shift&255)*(steps-at) + int(to>>shift&255)*at) / steps << shift
	}
	return fmt.Sprintf("#%06x", mixed)
}
