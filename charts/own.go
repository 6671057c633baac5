package charts

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/notebook"
	"github.com/algonote/algonote/internal/plot"
	"github.com/algonote/algonote/internal/trace"
)

// Call reports a call of your own function to [CallTree], [Growth] and [Live].
// Make it the function's first line, with a name and the arguments to show:
//
//	defer charts.Call("fib", n)()
//
// Anywhere else it does nothing. While they run it, the function must stay on
// one goroutine; it is stopped at 20,000,000 calls or 10,000 deep.
func Call(name string, args ...any) func() {
	if watching == nil {
		return func() {}
	}
	return watching.enter(name, args)
}

// CallTree runs run once and shows the tree of the calls that report with [Call].
func CallTree(run func()) {
	show(figure.Figure{Draw: func(f *figure.Frame) {
		f.Title = "내 함수의 호출 트리"
		drawOwnTree(f, run)
	}})
}

// Growth charts the calls that run(n) reports with [Call], and how deep they
// go, for each n from first to last: at most 1,000 values.
func Growth(first, last int, run func(n int)) {
	show(figure.Figure{Draw: func(f *figure.Frame) {
		chart := measureGrowth(f, "n", first, last, run)
		calls, depth := chart.Series[0].Counts[last-first], chart.Series[1].Counts[last-first]
		f.Title, f.Table = "내 함수의 호출 수", chart.Table()
		f.Caption = fmt.Sprintf("n = %d에서 호출은 %s번이고, 스택에는 많아야 %s개가 쌓입니다.", last, figure.Commas(calls), figure.Commas(depth))
		f.Add(figure.Panel{Title: "보통 눈금", Chart: chart.Lines()})
		chart.Log = true
		f.Add(figure.Panel{Title: "로그 눈금", Chart: chart.Lines()})
	}})
}

// A Slider is one input of [Live], from Min to Max, starting at Value.
type Slider struct {
	Name            string
	Min, Max, Value int
}

// Live shows the call tree of run, and its growth along the first slider, and
// draws them again whenever a slider moves; values holds one number a slider.
//
// Your function exists only in the cell, so the cell keeps running: until the
// figure's stop button is pressed, or it is left alone for 15 seconds at first
// or 2 minutes later. In a headless run or a front end other than JupyterLab it
// shows the first picture and returns.
func Live(run func(values []int), sliders ...Slider) {
	notebook.Serve(liveFigure(run, sliders))
}

func liveFigure(run func(values []int), sliders []Slider) figure.Figure {
	return figure.Figure{Draw: func(f *figure.Frame) {
		if len(sliders) == 0 {
			f.Refuse("슬라이더가 하나는 있어야 합니다.")
		}
		values := make([]int, len(sliders))
		for i, s := range sliders {
			values[i] = f.Slider(fmt.Sprint("slider", i), s.Name, s.Min, s.Max, s.Value)
		}
		runAt := func(first int) { run(append([]int{first}, values[1:]...)) }
		f.Title = "내 함수를 움직여 보기"
		drawOwnTree(f, func() { runAt(values[0]) })
		chart := measureGrowth(f, sliders[0].Name, sliders[0].Min, values[0], runAt)
		f.Add(figure.Panel{Title: "호출 수", Chart: chart.Lines()})
	}}
}

const (
	mostOwnCalls    = 20_000_000
	mostOwnDepth    = 10_000
	mostOwnRecorded = 200_000
	mostOwnDrawn    = 100 // levels; a deeper chain is too long to read
)

// watching is the run that Call reports to, if any.
var watching *ownRun

type ownRun struct {
	frame                 *figure.Frame
	open                  *trace.Call // nil when only counting
	calls, depth, deepest int
	leave                 func()
}

func watch(f *figure.Frame, top *trace.Call, run func()) *ownRun {
	r := &ownRun{frame: f, open: top}
	r.leave = func() {
		if r.depth--; r.open != nil {
			r.open = r.open.Parent
		}
	}
	defer func(before *ownRun) { watching = before }(watching)
	watching = r
	run()
	return r
}

func (r *ownRun) enter(name string, args []any) func() {
	r.calls, r.depth = r.calls+1, r.depth+1
	r.deepest = max(r.deepest, r.depth)
	switch {
	case r.depth > mostOwnDepth:
		r.frame.Refuse("재귀가 %s단계보다 깊어져서 멈췄습니다. 기저 조건이 있는지, defer charts.Call(…)()의 마지막 괄호가 있는지 살펴보세요.", figure.Commas(mostOwnDepth))
	case r.calls > mostOwnCalls:
		r.frame.Refuse("호출이 %s번을 넘어서 멈췄습니다. 입력을 줄여 보세요.", figure.Commas(mostOwnCalls))
	case r.open != nil && r.calls > mostOwnRecorded:
		r.frame.Refuse("호출이 %s번을 넘는 트리는 그릴 수 없습니다. 입력을 줄여 보세요.", figure.Commas(mostOwnRecorded))
	case r.open != nil && r.depth > mostOwnDrawn:
		r.frame.Refuse("깊이가 %d단계를 넘는 트리는 그릴 수 없습니다. 기저 조건이 있는지 살펴보고 입력을 줄여 보세요.", mostOwnDrawn)
	case r.open != nil:
		texts := make([]string, len(args))
		for i, arg := range args {
			texts[i] = fmt.Sprintf("%.40s", fmt.Sprint(arg))
		}
		call := &trace.Call{Name: name + "(" + strings.Join(texts, ", ") + ")", Parent: r.open}
		r.open.Children, r.open = append(r.open.Children, call), call
	}
	return r.leave
}

const noCalls = `호출이 하나도 기록되지 않았습니다. 함수의 첫 줄에 defer charts.Call("이름", 인자)()를 넣으세요.`

func drawOwnTree(f *figure.Frame, run func()) {
	root := &trace.Call{Name: "시작"}
	r := watch(f, root, run)
	if r.calls == 0 {
		f.Refuse(noCalls)
	}
	if r.depth != 0 {
		f.Refuse("끝나지 않은 호출이 있습니다. defer charts.Call(…)()의 defer와 마지막 괄호를 확인하세요.")
	}
	times := map[string]int{}
	for _, call := range root.Children {
		call.Walk(func(call *trace.Call, _ int) { times[call.Name]++ })
	}
	if len(root.Children) == 1 {
		root = root.Children[0]
	}
	trace.Draw(f, root, func(call *trace.Call) (string, string) {
		return call.Name, fmt.Sprintf("같은 호출이 모두 %d번", times[call.Name])
	})
	f.Caption = fmt.Sprintf("호출은 %s번이고 그중 서로 다른 것은 %s가지입니다. 스택에는 많아야 %d개가 쌓입니다.", figure.Commas(r.calls), figure.Commas(len(times)), r.deepest)
}

func measureGrowth(f *figure.Frame, name string, first, last int, run func(n int)) plot.XY {
	const mostValues = 1000
	if last < first || uint(last-first) >= mostValues {
		f.Refuse("%s의 범위는 작은 값부터 큰 값까지, 많아야 %s개여야 합니다. 받은 범위: %d부터 %d까지", name, figure.Commas(mostValues), first, last)
	}
	calls, depths, total := plot.Series{Name: "호출 수"}, plot.Series{Name: "스택 깊이"}, 0
	for i := range last - first + 1 {
		r := watch(f, nil, func() { run(first + i) })
		calls.Add(r.calls)
		depths.Add(r.deepest)
		total += r.calls
	}
	if total == 0 {
		f.Refuse(noCalls)
	}
	return plot.XY{X: name, Y: "횟수", Labels: plot.Range(first, last), Series: []plot.Series{calls, depths}}
}
