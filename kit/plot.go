package kit

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Plot is lines or bars over one labelled axis.
type Plot struct {
	frame  *Frame
	title  string
	xy     plot.XY
	series []series
	beside *Plot
}

type series struct {
	name   string
	values any // the author's
	given  any // a copy of what they were then
	since  int // the steps taken by then
}

// Lines adds a line chart. Its horizontal axis is called axis and has one label
// for each of at; [Plot.Add] gives it lines.
func (f *Frame) Lines(title, axis string, at any) *Plot {
	return f.plot(title, axis, at, plot.XY.Lines)
}

// Bars is [Frame.Lines] for bars. They lie down if the labels are phrases.
func (f *Frame) Bars(title, axis string, at any) *Plot {
	return f.plot(title, axis, at, func(xy plot.XY) *figure.Chart {
		if len(xy.Labels) > 2 && slices.ContainsFunc(xy.Labels, func(label string) bool { return figure.TextWidth(label, 14) > 70 }) {
			return xy.Rows()
		}
		return xy.Bars()
	})
}

func (f *Frame) plot(title, axis string, at any, draw func(plot.XY) *figure.Chart) *Plot {
	p := &Plot{frame: f, title: title, xy: plot.XY{X: axis, Labels: f.labels(title, at)}}
	r, made := f.run(), f.run().Steps
	r.Watch(func() trace.Drawing {
		labels, held := f.snapshot(at, mostPoints+1), make([]any, len(p.series))
		for i, s := range p.series {
			held[i] = f.snapshotNumbers(s.name, s.values)
		}
		return func(now trace.Moment) (figure.Panel, string) {
			xy := p.xy
			if len(p.series) == 0 || len(xy.Labels) == 0 && !now.IsPlayer {
				f.Refuse("%s: 그릴 값이 없습니다. Add로 값을 넣으세요.", title)
			}
			if now.IsPlayer {
				xy.Labels, xy.Series = f.labels(title, labels), nil
				for i, s := range p.series {
					var values any = []int{} // a later step adds it
					if i < len(held) {
						values = held[i]
					} else if s.since == made || s.since == r.Steps {
						values = s.given
					}
					xy.Series = append(xy.Series, f.series(s.name, values, len(xy.Labels)))
				}
			}
			return p.panel(xy, draw), ""
		}
	})
	return p
}

// series fills the labels that have no value with gaps.
func (f *Frame) series(name string, values any, labels int) plot.Series {
	numbers := f.numbers(name, values)
	return plot.Series{Name: name, Numbers: append(numbers, make([]plot.Number, labels)...)[:labels]}
}

func (p *Plot) panel(xy plot.XY, draw func(plot.XY) *figure.Chart) figure.Panel {
	if p.beside != nil {
		xy.Beside = p.beside.xy.Series
	}
	title := p.title
	if xy.HasHidden() {
		title = trace.Noted(title, "0 이하는 로그 눈금에 자리가 없어 비웠습니다")
	}
	return figure.Panel{Title: title, Chart: draw(xy), Table: xy.Table()}
}

// Add adds a series with one number for each label: integers, reals or
// *big.Int. A nil or a NaN leaves a gap.
//
// In a player the series follows the slice from step to step, until the same
// slice is added again. For one that grows toward the last label, pass its address.
func (p *Plot) Add(name string, values any) *Plot {
	f, list := p.frame, reflect.ValueOf(values)
	if count := len(f.items(name, values)); count > len(p.xy.Labels) || count < len(p.xy.Labels) && list.Kind() != reflect.Pointer {
		f.Refuse("%s: 가로축의 눈금은 %d개인데 값은 %d개입니다.", name, len(p.xy.Labels), count)
	}
	for i, earlier := range p.series {
		if before := reflect.ValueOf(earlier.values); refers(list) && refers(before) && before.Pointer() == list.Pointer() {
			p.series[i].values = earlier.given
		}
	}
	p.series = append(p.series, series{name, values, f.snapshotNumbers(name, values), f.run().Steps})
	p.xy.Series = append(p.xy.Series, f.series(name, values, len(p.xy.Labels)))
	return p
}

func refers(list reflect.Value) bool {
	return list.Kind() == reflect.Slice || list.Kind() == reflect.Pointer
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

// Span returns the integers from first to last. There may be 50,000,000.
func Span(first, last int) []int {
	const most = 50_000_000
	if last < first {
		return nil
	}
	if uint(last-first) >= most {
		reason := fmt.Sprintf("kit.Span은 수를 %s개까지 만듭니다. 받은 범위: %d부터 %d까지", Commas(most), first, last)
		if r := trace.Current(); r != nil {
			r.Refuse("%s", reason)
		}
		panic(reason)
	}
	values := make([]int, last-first+1)
	for i := range values {
		values[i] = first + i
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
