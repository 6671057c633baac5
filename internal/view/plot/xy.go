package plot

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/algonote/algonote/internal/view/figure"
)

// An XY is numbers against a labelled axis.
type XY struct {
	X, Y    string // the names of the axes
	Labels  []string
	Series  []Series
	Log     bool
	Stacked bool     // bars stand on each other
	Beside  []Series // of another chart, whose scale this one shares
}

// Past this many points, symbols and value labels only blot the chart.
const crowded = 24

// Lines draws a line a series, each with its own symbol and dashes.
func (p XY) Lines() *figure.Chart {
	chart := charts.NewLine()
	chart.SetGlobalOptions(p.layout()...)
	chart.SetXAxis(p.Labels)
	for i, s := range p.Series {
		data := make([]opts.LineData, len(s.Numbers))
		for j, n := range s.Numbers {
			data[j].Value, data[j].Name = p.point(n)
		}
		chart.AddSeries(s.Name, data,
			charts.WithLineChartOpts(opts.LineChart{
				Symbol:     [...]string{"circle", "rect", "triangle", "diamond"}[i%4],
				SymbolSize: max(3, min(8, 8*crowded/max(1, len(p.Labels)))),
				// A point between two gaps has no line to show it.
				ShowSymbol: opts.Bool(len(p.Labels) <= 5*crowded || p.HasHidden()),
			}),
			charts.WithItemStyleOpts(opts.ItemStyle{Color: figure.Hue(i).CSS()}),
			charts.WithLineStyleOpts(opts.LineStyle{Type: [...]string{"solid", "dashed", "dotted"}[i%3], Width: 2}))
	}
	return finish(chart, 360)
}

// Bars draws upright bars.
func (p XY) Bars() *figure.Chart { return finish(p.bars("top"), 280) }

// Rows draws lying bars, first on top, for labels that are phrases.
func (p XY) Rows() *figure.Chart {
	chart := p.bars("right")
	chart.XYReversal()
	chart.SetGlobalOptions(
		charts.WithXAxisOpts(opts.XAxis{Type: p.scale(), Name: p.Y, NameLocation: "middle", NameGap: 28, AxisLabel: &opts.AxisLabel{HideOverlap: yes}}),
		charts.WithYAxisOpts(opts.YAxis{Type: "category", Inverse: yes}))
	chart.GridList = []opts.Grid{{Left: "8", Right: "64", Top: "8", Bottom: "48"}}
	if len(p.Series) > 1 {
		chart.GridList[0].Top = "36"
	}
	return finish(chart, 64+36*len(p.Labels)*max(1, len(p.Series)))
}

func (p XY) bars(labelAt string) *charts.Bar {
	chart := charts.NewBar()
	chart.SetGlobalOptions(p.layout()...)
	chart.SetXAxis(p.Labels)
	// A long number inside a bar would run into its neighbours.
	hasLabels := len(p.Labels)*len(p.Series) <= crowded && !(p.Stacked && p.has(func(n Number) bool { return math.Abs(n.Value) >= 10_000 }))
	for i, s := range p.Series {
		data := make([]opts.BarData, len(s.Numbers))
		for j, n := range s.Numbers {
			data[j].Value, data[j].Name = p.point(n)
		}
		style := opts.ItemStyle{Color: figure.Hue(i).CSS()}
		if i%2 == 1 || p.Stacked { // hollow or bolder, so that neighbours differ by more than colour
			style = opts.ItemStyle{Color: figure.Hue(i).Soft().CSS(), BorderColor: figure.Hue(i).CSS(), BorderWidth: 2}
		}
		var stack opts.BarChart
		if p.Stacked {
			stack.Stack, labelAt, style.BorderWidth = "all", "inside", float32(1+i%2*2)
		}
		chart.AddSeries(s.Name, data, charts.WithBarChartOpts(stack), charts.WithItemStyleOpts(style), charts.WithLabelOpts(opts.Label{
			Show: opts.Bool(hasLabels), Position: labelAt, Color: figure.Ink.CSS(), FontSize: 11,
		}))
	}
	return chart
}

func (p XY) scale() string {
	if p.Log {
		return "log"
	}
	return "value"
}

// logTop ends a log axis at the next power of ten, where ECharts would leave up
// to ten of them empty. It returns nil to leave the axis alone.
func (p XY) logTop() any {
	if !p.Log {
		return nil
	}
	largest := 1.0
	for _, s := range slices.Concat(p.Series, p.Beside) {
		for _, n := range s.Numbers {
			largest = max(largest, min(n.Value, 1e307))
		}
	}
	return json.Number("1e" + strconv.Itoa(len(strconv.FormatFloat(math.Floor(largest), 'f', 0, 64))))
}

func (p XY) has(is func(Number) bool) bool {
	return slices.ContainsFunc(p.Series, func(s Series) bool { return slices.ContainsFunc(s.Numbers, is) })
}

// HasHidden reports whether a log axis has no place for some number.
func (p XY) HasHidden() bool {
	return p.Log && p.has(func(n Number) bool { return n.Text != "" && n.Value <= 0 })
}

func (p XY) layout() []charts.GlobalOpts {
	grid := opts.Grid{Left: "8", Right: "16", Top: "36", Bottom: "48"}
	if len(p.Series) > 1 {
		grid.Top = "72"
	}
	var zoom []opts.DataZoom
	if len(p.Labels) > 10 {
		grid.Bottom = "92"
		zoom = []opts.DataZoom{{Type: "slider"}}
	}
	y := opts.YAxis{Type: p.scale(), Name: p.Y, Max: p.logTop()}
	if !p.has(func(n Number) bool { return n.Value != math.Trunc(n.Value) }) {
		y.MinInterval = 1
	}
	return []charts.GlobalOpts{
		charts.WithTooltipOpts(opts.Tooltip{Show: yes, Trigger: "axis"}),
		charts.WithLegendOpts(opts.Legend{Show: opts.Bool(len(p.Series) > 1), Top: "0"}),
		charts.WithXAxisOpts(opts.XAxis{Type: "category", Name: p.X, NameLocation: "middle", NameGap: 26}),
		charts.WithYAxisOpts(y),
		charts.WithGridOpts(grid),
		charts.WithDataZoomOpts(zoom...),
	}
}

// point returns the plotted value, and the exact text wherever that may differ.
func (p XY) point(n Number) (value any, exact string) {
	const gap = "-"
	switch {
	case n.Text == "" || math.IsInf(n.Value, 0) || p.Log && n.Value <= 0:
		return gap, n.Text
	case math.Abs(n.Value) >= exactBelow || n.Value != math.Trunc(n.Value):
		return n.Value, n.Text
	}
	return int64(n.Value), ""
}

// Table lists the numbers.
func (p XY) Table() figure.Table {
	table := figure.Table{{p.X}}
	for _, s := range p.Series {
		table[0] = append(table[0], s.Name)
	}
	for i, label := range p.Labels {
		row := []string{label}
		for _, s := range p.Series {
			row = append(row, s.Numbers[i].String())
		}
		table = append(table, row)
	}
	return Abridge(table)
}

// Abridge keeps the first and the last rows of a long table, around a marked gap.
func Abridge(table figure.Table) figure.Table {
	const head, tail = 30, 10
	if left := len(table) - 1 - head - tail; left > 1 {
		gap := slices.Repeat([]string{"⋮"}, len(table[0]))
		gap[0] = fmt.Sprintf("(%s행 생략)", figure.Commas(left))
		table = slices.Replace(table, 1+head, 1+head+left, gap)
	}
	return table
}
