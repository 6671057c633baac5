package kit

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
)

// Intervals shows stretches of a number line, one under another.
type Intervals struct {
	Sequence
	title    string
	pointers pointers
	plan     scene.Intervals
}

// Intervals adds a view of up to 40 intervals. Each is a list or a struct of its
// start, its end and perhaps a name, as in [][2]int{{1, 4}, {3, 5}}. The view follows
// as your code changes or sorts them. For a list that grows or shrinks, pass its address.
func (f *Frame) Intervals(title string, intervals any) *Intervals {
	v := &Intervals{Sequence: Sequence{f.newMarks(), f}, title: title, plan: scene.Intervals{Low: math.Inf(1), High: math.Inf(-1)}}
	f.run().Watch(func() trace.Drawing {
		bars, pointers := v.read(intervals), slices.Clone(v.pointers)
		return func(now trace.Moment) (figure.Panel, string) {
			return v.draw(slices.Clone(bars), pointers, v.at(now)), ""
		}
	})
	return v
}

// Point draws an upright line of that name at a place, from now on.
func (v *Intervals) Point(name string, at int) { v.pointers.move(name, at, v.frame.run().Steps) }

func (v *Intervals) read(intervals any) (bars []scene.Bar) {
	const mostIntervals = 40
	tuples := v.frame.tuples(v.title, intervals)
	v.frame.checkSize(v.title, len(tuples), mostIntervals)
	v.frame.run().Spend(4 * len(tuples) * trace.AllocationCost)
	for i, parts := range tuples {
		if len(parts) != 2 && len(parts) != 3 {
			v.frame.Refuse("%s: 구간은 시작과 끝이고, 이름 하나를 더할 수 있습니다. 받은 것: %v", v.title, parts)
		}
		bar := scene.Bar{Cell: scene.Cell{Text: strconv.Itoa(i)}, Start: v.position(parts[0]), End: v.position(parts[1])}
		if bar.End.At < bar.Start.At {
			v.frame.Refuse("%s: 끝이 시작보다 앞선 구간이 있습니다: %v", v.title, parts)
		}
		if len(parts) == 3 {
			bar.Text = text(parts[2])
		}
		bars, v.plan.NameWidth = append(bars, bar), max(v.plan.NameWidth, figure.TextWidth(bar.Text, scene.TextSize))
	}
	v.plan.Rows = max(v.plan.Rows, len(bars))
	return bars
}

// position reads one end, and makes room for it on the line.
func (v *Intervals) position(item any) scene.Position {
	const furthest = 1e30
	n := v.frame.number(v.title, item)
	if n.Text == "" || math.Abs(n.Value) > furthest {
		v.frame.Refuse("%s: 수직선에 놓을 수 없는 값입니다: %v", v.title, item)
	}
	end := scene.Position{At: n.Value, Text: strings.ReplaceAll(n.Text, ",", "")}
	v.plan.Low, v.plan.High = min(v.plan.Low, end.At), max(v.plan.High, end.At)
	v.plan.EndRoom = max(v.plan.EndRoom, figure.TextWidth(end.Text, scene.TextSize))
	return end
}

func (v *Intervals) draw(bars []scene.Bar, pointers pointers, marks shownMarks) figure.Panel {
	drawn, table := v.plan, figure.Table{{"구간", "시작", "끝"}}
	if drawn.Rows == 0 {
		drawn.Low, drawn.High, drawn.EndRoom = 0, 1, roomFor("0")
	}
	for i, bar := range bars {
		bars[i].Cell = marks.cell(place{0, i}, bar.Text)
		table = append(table, []string{bars[i].Text, bar.Start.Text, bar.End.Text})
	}
	for _, p := range pointers {
		drawn.Pointers = append(drawn.Pointers, scene.Position{At: float64(p.index), Text: p.String()})
		table = append(table, []string{p.name, strconv.Itoa(p.index), ""})
	}
	drawn.Label, drawn.Bars, drawn.PointerRows = fmt.Sprintf("%s: 구간 %d개", v.title, len(bars)), bars, len(v.pointers)
	s := drawn.Draw()
	return figure.Panel{Title: v.title, Span: spanOf(s), Scene: s, Table: table}
}
