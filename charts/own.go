package charts

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Call is [kit.Call]. Make it your function's first line:
//
//	defer charts.Call("fib", n)()
func Call(name string, args ...any) func() { return trace.EnterOwn(name, args) }

// CallTree runs run once and shows the tree of the calls that report with [Call].
func CallTree(run func()) {
	lesson.Figure{Title: "내 함수의 호출 트리", Draw: func(f *kit.Frame) {
		f.Calls("호출 트리")
		run()
	}}.Show()
}

// Growth charts the calls that run(n) reports with [Call], and how deep they
// go, for each n from first to last: at most 1,000 values.
func Growth(first, last int, run func(n int)) { growthFigure(first, last, run).Show() }

func growthFigure(first, last int, run func(n int)) lesson.Figure {
	return lesson.Figure{Title: "내 함수의 호출 수", Draw: func(f *kit.Frame) {
		var sizes []int
		for n := first; n <= last && len(sizes) <= 1000; n++ { // one too many is refused
			sizes = append(sizes, n)
		}
		calls, _, depths := (*trace.Handle)(f).Run().MeasureEach("n", sizes, run)
		for _, title := range []string{"보통 눈금", "로그 눈금"} {
			f.Lines(title, "n", sizes).Unit("횟수").Log(title == "로그 눈금").Add("호출 수", calls).Add("스택 깊이", depths)
		}
		f.Caption("n = %d에서 호출은 %s번이고, 스택에는 최대 %s개가 쌓입니다.", last, kit.Commas(calls[last-first]), kit.Commas(depths[last-first]))
	}}
}

// A Slider is one input of [Live], from Min to Max, starting at Value.
type Slider struct {
	Name            string
	Min, Max, Value int
}

// Live shows the call tree of run, and its growth along the first slider, and
// draws them again whenever a slider moves; values holds one number a slider.
// It is a [kit.Figure], and stays live in the same way.
func Live(run func(values []int), sliders ...Slider) {
	kit.Figure("내 함수를 움직여 보기", func(f *kit.Frame) { drawLive(f, run, sliders) })
}

func drawLive(f *kit.Frame, run func(values []int), sliders []Slider) {
	if len(sliders) == 0 {
		f.Refuse("슬라이더가 하나는 있어야 합니다.")
	}
	values := make([]int, len(sliders))
	for i, s := range sliders {
		(*trace.Handle)(f).Run().Rename = func(string) string { return fmt.Sprint("slider", i) } // as links have it
		values[i] = f.Int(s.Name, s.Value, s.Min, s.Max)
	}
	runAt := func(first int) { run(slices.Concat([]int{first}, values[1:])) }
	f.Calls("호출 트리")
	runAt(values[0])
	f.Growth("호출 수", sliders[0].Name, kit.Span(sliders[0].Min, values[0])).Add("", runAt)
}
