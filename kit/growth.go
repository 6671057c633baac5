package kit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/trace"
)

// A Cost is what some code reported while it ran.
type Cost struct {
	Calls int // with [Call]
	Depth int // the most of those that were open at once
	Work  int // with [Count], or by writing to a table
}

// Measure runs run and counts what it does. Its calls, steps and views do not show.
func (f *Frame) Measure(run func()) Cost {
	counts := f.run().Measure(run)
	return Cost{Calls: counts.Made, Depth: counts.Deepest, Work: counts.Work}
}

// A Growth charts what code does as its input grows.
type Growth struct {
	plot    Plot
	sizes   []int
	methods []method
}

type method struct {
	name              string
	calls, work, deep []int
}

// Growth adds a chart of cost against sizes, at most 1,000 of them, on an axis
// called axis. [Growth.Add] gives it code to run.
func (f *Frame) Growth(title, axis string, sizes []int) *Growth {
	g := &Growth{sizes: sizes, plot: Plot{frame: f, title: title, xy: plot.XY{X: axis, Y: "횟수", Labels: f.labels(title, sizes)}}}
	f.run().Later(g.draw)
	return g
}

// Add runs run once for each size. It charts the calls that report with [Call],
// and the work that reports with [Count] or by writing to a table. A single
// method also gets the depth of its stack. Steps and views in run do not show.
func (g *Growth) Add(name string, run func(n int)) *Growth {
	m := method{name: name}
	m.calls, m.work, m.deep = g.plot.frame.run().MeasureEach(g.plot.xy.X, g.sizes, run)
	g.methods = append(g.methods, m)
	return g
}

// Log makes the vertical axis logarithmic, if on is true.
func (g *Growth) Log(on bool) *Growth {
	g.plot.Log(on)
	return g
}

func (g *Growth) draw(trace.Moment) (figure.Panel, string) {
	last := len(g.sizes) - 1
	g.plot.xy.Series, g.plot.series = nil, nil
	var facts []string
	add := func(name, what, unit string, counts []int) {
		if name = strings.TrimSpace(name + " " + what); slices.Max(counts) > 0 {
			g.plot.Add(name, counts)
			facts = append(facts, fmt.Sprintf("%s %s%s", name, figure.Commas(counts[last]), unit))
		}
	}
	for _, m := range g.methods {
		add(m.name, "호출", "번", m.calls)
		add(m.name, "연산", "번", m.work)
	}
	if len(g.methods) == 1 {
		add("", "스택 깊이", "", g.methods[0].deep)
	}
	panel := g.plot.panel(g.plot.xy, plot.XY.Lines)
	return panel, fmt.Sprintf("%s = %s: %s입니다.", g.plot.xy.X, figure.Commas(g.sizes[last]), strings.Join(facts, ", "))
}
