// Package plot builds the book's kinds of chart with go-echarts.
package plot

import (
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/algonote/algonote/internal/view/figure"
)

// A Builder is any chart of go-echarts.
type Builder interface {
	Validate()
	JSON() map[string]any
}

// finish takes the option alone: go-echarts's own page would load ECharts from
// a CDN and run labels as code.
func finish(chart Builder, height int) *figure.Chart {
	chart.Validate()
	option := chart.JSON()
	for _, unused := range []string{"title", "toolbox", "color"} {
		delete(option, unused)
	}
	return &figure.Chart{Option: option, Height: height}
}

var (
	yes = opts.Bool(true)
	no  = opts.Bool(false)
)
