package figure

// A Colour names a CSS variable of theme.css, so it follows the theme.
type Colour string

// The neutral colours, and hues that stand out on Paper.
const (
	Paper  Colour = "paper"
	Wash   Colour = "wash"
	Rule   Colour = "rule"
	Muted  Colour = "muted"
	Ink    Colour = "ink"
	Blue   Colour = "blue"
	Orange Colour = "orange"
	Green  Colour = "green"
	Purple Colour = "purple"
	Red    Colour = "red"
)

// Hue returns the ith colour of a series.
func Hue(i int) Colour { return [...]Colour{Blue, Orange, Green, Purple, Red}[i%5] }

// Soft returns the tint of a hue that Ink is readable on.
func (c Colour) Soft() Colour { return c + "-soft" }

// CSS returns the colour as a chart's option holds it.
func (c Colour) CSS() string { return "var(--algo-" + string(c) + ")" }
