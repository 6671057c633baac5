package plot

import (
	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Matrix is cells on two labelled axes, first row on top.
type Matrix struct {
	X             string // the name of the horizontal axis
	Columns, Rows []string
	Cells         []Cell
}

// A Cell is one entry of a matrix. Its name must be unique.
type Cell struct {
	Row, Column int
	Name, Text  string
	Shade       float64 // from 0 to 1
	Picked      bool
	figure.Detail
}

// Heatmap shades each cell; low and high name the ends of the scale.
func (m Matrix) Heatmap(low, high, click string) *figure.Chart {
	chart := m.chart()
	chart.SetGlobalOptions(charts.WithVisualMapOpts(opts.VisualMap{
		Max: 1, Dimension: "2", Orient: "horizontal", Left: "center", Bottom: "0", Text: []string{high, low},
		InRange:   &opts.VisualMapInRange{Color: []string{figure.Wash.CSS(), figure.Colour("heat").CSS()}},
		TextStyle: &opts.TextStyle{Color: figure.Ink.CSS()},
	}))
	chart.GridList[0].Bottom = "84"
	chart.MultiSeries[0].ItemStyle = &opts.ItemStyle{BorderColor: figure.Paper.CSS(), BorderWidth: 1}
	finished := finish(chart, 100+max(24, min(44, 400/len(m.Rows)))*len(m.Rows))
	finished.Click = click
	return finished
}

func (m Matrix) chart() *charts.HeatMap {
	chart := charts.NewHeatMap()
	chart.SetGlobalOptions(
		charts.WithTooltipOpts(opts.Tooltip{Show: yes}),
		charts.WithLegendOpts(opts.Legend{Show: no}),
		charts.WithXAxisOpts(opts.XAxis{Type: "category", Data: m.Columns, Name: m.X, NameLocation: "middle", NameGap: 26}),
		charts.WithYAxisOpts(opts.YAxis{Type: "category", Data: m.Rows, Inverse: yes}),
		charts.WithGridOpts(opts.Grid{Left: "8", Right: "8", Top: "8", Bottom: "48"}))
	// go-echarts has no style for one cell of a heatmap.
	type item struct {
		opts.HeatMapData
		ItemStyle *opts.ItemStyle `json:"itemStyle,omitempty"`
	}
	var data, picked []item
	for _, cell := range m.Cells {
		plain := opts.HeatMapData{Name: cell.Name, Value: []any{cell.Column, cell.Row, cell.Shade, cell.Text, cell.Detail}}
		if cell.Picked {
			picked = append(picked, item{plain, &opts.ItemStyle{BorderColor: figure.Orange.CSS(), BorderWidth: 4}})
		} else {
			data = append(data, item{HeatMapData: plain})
		}
	}
	chart.AddSeries("", nil, charts.WithLabelOpts(opts.Label{Show: yes, Formatter: "{@[3]}", Color: figure.Ink.CSS(), FontSize: 11}))
	chart.MultiSeries[0].Data = append(data, picked...) // last, so that no neighbour covers its frame
	return chart
}
