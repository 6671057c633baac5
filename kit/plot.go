package kit

import (
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Plot is lines or bars over one labelled axis.
type Plot struct {
	frame  *Frame
	title  string
	xy     plot.XY
	beside *Plot
}

// Lines adds a line chart. Its horizontal axis is called axis and has one label
// for each of at; [Plot.Add] gives it lines.
func (f *Frame) Lines(title, axis string, at any) *Plot {
	return f.plot(title, axis, at, plot.XY.Lines)
}

// Bars is [Frame.Lines] for bars. They lie down if the labels are phrases.
func (f *Frame) Bars(title, axis string, at any) *Plot {
	return f.plot(title, axis, at, func(xy plot.XY) *figure.Chart {
		if len(xy.Labels) > 2 && slices.ContainsFunc(xy.Labels, func(label string) bool { return scene.TextWidth(label) > 70 }) {
			return xy.Rows()
		}
		return xy.Bars()
	})
}

func (f *Frame) plot(title, axis string, at any, draw func(plot.XY) *figure.Chart) *Plot {
	p := &Plot{frame: f, title: title, xy: plot.XY{X: axis, Labels: f.labels(title, at)}}
	f.run().Later(func(trace.Moment) (figure.Panel, string) { return p.panel(draw), "" })
	return p
}

func (p *Plot) panel(draw func(plot.XY) *figure.Chart) figure.Panel {
	if len(p.xy.Labels) == 0 || len(p.xy.Series) == 0 {
		p.frame.Refuse("%s: 그릴 값이 없습니다. Add로 값을 넣으세요.", p.title)
	}
	if p.beside != nil {
		p.xy.Beside = p.beside.xy.Series
	}
	title := p.title
	if p.xy.HasHidden() {
		title = trace.Noted(title, "0 이하는 로그 눈금에 자리가 없어 비웠습니다")
	}
	return figure.Panel{Title: title, Chart: draw(p.xy), Table: p.xy.Table()}
}

// Add adds a series with one number for each label: integers, reals or
// *big.Int. A nil or a NaN leaves a gap.
func (p *Plot) Add(name string, values any) *Plot {
	series := plot.Series{Name: name}
	for _, item := range p.frame.items(name, values) {
		series.Numbers = append(series.Numbers, p.frame.number(name, item))
	}
	if len(series.Numbers) != len(p.xy.Labels) {
		p.frame.Refuse("%s: 가로축의 눈금은 %d개인데 값은 %d개입니다.", name, len(p.xy.Labels), len(series.Numbers))
	}
	p.xy.Series = append(p.xy.Series, series)
	return p
}

// Unit names the vertical axis.
func (p *Plot) Unit(name string) *Plot {
	p.xy.Y = name
	return p
}

// Log makes the vertical axis logarithmic, if on is true.
func (p *Plot) Log(on bool) *Plot {
	p.xy.Log = on
	return p
}

// Stacked stands the bars of each label on top of each other, the first lowest.
func (p *Plot) Stacked() *Plot {
	p.xy.Stacked = true
	return p
}

// Beside makes a logarithmic axis reach as high as other's, so that the two compare.
func (p *Plot) Beside(other *Plot) *Plot {
	p.beside = other
	return p
}

// Span returns the integers from first to last, for an axis. There may be 10,000.
func Span(first, last int) []int {
	var values []int
	for i := first; i <= last && len(values) <= mostPoints; i++ {
		values = append(values, i)
	}
	return values
}

// Chart adds any chart of go-echarts, as it is. JavaScript in its options is left
// out; maps, 3D charts and other extensions are refused.
func (f *Frame) Chart(title string, chart interface {
	Validate()
	JSON() map[string]any
}) {
	drawn, table, err := plot.Foreign(chart)
	f.run().Check(err)
	f.run().Add(figure.Panel{Title: title, Chart: drawn, Table: table})
}
