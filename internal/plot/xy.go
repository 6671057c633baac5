package plot

import (
	"encoding/json"
	"math/big"
	"slices"
	"strconv"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/algonote/algonote/internal/figure"
)

// A Series is a named row of counts; nil is a gap. A count must be below 1e308.
type Series struct {
	Name   string
	Counts []*big.Int
}

// Add appends a count.
func (s *Series) Add(count int) { s.Counts = append(s.Counts, big.NewInt(int64(count))) }

// Ints makes a series of small counts.
func Ints(name string, counts ...int) Series {
	s := Series{Name: name}
	for _, count := range counts {
		s.Add(count)
	}
	return s
}

// Range labels the whole numbers from first to last.
func Range(first, last int) []string {
	var labels []string
	for i := range last - first + 1 {
		labels = append(labels, strconv.Itoa(first+i))
	}
	return labels
}

// An XY is counts against a labelled axis.
type XY struct {
	X, Y   string // the names of the axes
	Labels []string
	Series []Series
	Log    bool
	Beside []Series // of another chart, whose scale this one shares
}

// Past this many points, symbols and value labels only blot the chart.
const crowded = 24

// Lines draws a line a series, each with its own symbol and dashes.
func (p XY) Lines() *figure.Chart {
	chart := charts.NewLine()
	chart.SetGlobalOptions(p.layout()...)
	chart.SetXAxis(p.Labels)
	for i, s := range p.Series {
		data := make([]opts.LineData, len(s.Counts))
		for j, count := range s.Counts {
			data[j].Value, data[j].Name = p.point(count)
		}
		chart.AddSeries(s.Name, data,
			charts.WithLineChartOpts(opts.LineChart{
				Symbol:     [...]string{"circle", "rect", "triangle", "diamond"}[i%4],
				SymbolSize: max(3, min(8, 8*crowded/len(p.Labels))), ShowSymbol: opts.Bool(len(p.Labels) <= 5*crowded),
				ConnectNulls: opts.Bool(p.Log),
			}),
			charts.WithItemStyleOpts(opts.ItemStyle{Color: figure.Hue(i).CSS()}),
			charts.WithLineStyleOpts(opts.LineStyle{Type: [...]string{"solid", "dashed", "dotted"}[i%3], Width: 2}))
	}
	return finish(chart, 360)
}

// Bars draws upright bars.
func (p XY) Bars() *figure.Chart { return finish(p.bars("top"), 300) }

// Rows draws lying bars, first on top, for labels that are phrases.
func (p XY) Rows() *figure.Chart {
	chart := p.bars("right")
	chart.XYReversal()
	chart.SetGlobalOptions(
		charts.WithXAxisOpts(opts.XAxis{Type: p.scale(), Name: p.Y, NameLocation: "middle", NameGap: 28, AxisLabel: &opts.AxisLabel{HideOverlap: yes}}),
		charts.WithYAxisOpts(opts.YAxis{Type: "category", Inverse: yes}))
	chart.GridList = []opts.Grid{{Left: "8", Right: "64", Top: "8", Bottom: "48"}}
	return finish(chart, 64+36*len(p.Labels))
}

func (p XY) bars(labelAt string) *charts.Bar {
	chart := charts.NewBar()
	chart.SetGlobalOptions(p.layout()...)
	chart.SetXAxis(p.Labels)
	for i, s := range p.Series {
		data := make([]opts.BarData, len(s.Counts))
		for j, count := range s.Counts {
			data[j].Value, data[j].Name = p.point(count)
		}
		style := opts.ItemStyle{Color: figure.Hue(i).CSS()}
		if i%2 == 1 { // hollow, so that neighbours differ by more than colour
			style = opts.ItemStyle{Color: figure.Hue(i).Soft().CSS(), BorderColor: figure.Hue(i).CSS(), BorderWidth: 2}
		}
		chart.AddSeries(s.Name, data, charts.WithItemStyleOpts(style), charts.WithLabelOpts(opts.Label{
			Show: opts.Bool(len(p.Labels)*len(p.Series) <= crowded), Position: labelAt, Color: figure.Ink.CSS(), FontSize: 11,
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
	largest := big.NewInt(1)
	for _, s := range slices.Concat(p.Series, p.Beside) {
		for _, count := range s.Counts {
			if count != nil && count.Cmp(largest) > 0 {
				largest = count
			}
		}
	}
	return json.Number("1e" + strconv.Itoa(len(largest.String())))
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
	return []charts.GlobalOpts{
		charts.WithTooltipOpts(opts.Tooltip{Show: yes, Trigger: "axis"}),
		charts.WithLegendOpts(opts.Legend{Show: opts.Bool(len(p.Series) > 1), Top: "0"}),
		charts.WithXAxisOpts(opts.XAxis{Type: "category", Name: p.X, NameLocation: "middle", NameGap: 26}),
		charts.WithYAxisOpts(opts.YAxis{Type: p.scale(), Name: p.Y, MinInterval: 1, Max: p.logTop()}),
		charts.WithGridOpts(grid),
		charts.WithDataZoomOpts(zoom...),
	}
}

// point returns the plotted value, and the exact text wherever that differs:
// past 2^53, and at zero on a log axis, which has no place for it.
func (p XY) point(count *big.Int) (value any, exact string) {
	const gap = "-"
	switch {
	case count == nil:
		return gap, ""
	case p.Log && count.Sign() <= 0:
		return gap, figure.Commas(count)
	case count.BitLen() > 53:
		rounded, _ := count.Float64()
		return rounded, figure.Commas(count)
	}
	return count.Int64(), ""
}

// Table lists the counts; of a long run, the first and the last rows.
func (p XY) Table() figure.Table {
	const head, tail = 14, 6
	table := figure.Table{{p.X}}
	for _, s := range p.Series {
		table[0] = append(table[0], s.Name)
	}
	for i, label := range p.Labels {
		if i >= head && i < len(p.Labels)-tail {
			continue
		}
		row := []string{label}
		for _, s := range p.Series {
			text := "–"
			if s.Counts[i] != nil {
				text = figure.Commas(s.Counts[i])
			}
			row = append(row, text)
		}
		table = append(table, row)
	}
	return table
}
