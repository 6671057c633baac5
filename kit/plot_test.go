package kit

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"
)

func TestGrowthCountsCallsAndLoops(t *testing.T) {
	r := open(t, func(f *Frame) {
		f.Growth("비용", "n", Span(2, f.Int("n", 10, 2, 20))).
			Add("재귀", func(n int) { fib(n) }).
			Add("표", func(n int) { dp := f.Row("dp", 10_000); dp.Set(n, 1); Step("unseen") }).
			Add("이중 반복", func(n int) {
				for range n * n {
					Count(1)
				}
			})
	}).Says("n = 10: 재귀 호출 177번, 표 연산 1번, 이중 반복 연산 100번입니다.")
	if len(r.Panels) != 1 || r.LastStep != 0 {
		t.Errorf("what was measured shows: %d panels, %d steps", len(r.Panels), r.LastStep)
	}
}

func TestPlotTakesAnyNumbers(t *testing.T) {
	r := open(t, func(f *Frame) {
		f.Lines("값", "x", "abc").Log(true).Add("실수", []float64{0.5, math.NaN(), 0}).Add("큰 수", []any{new(big.Int).Lsh(big.NewInt(1), 70), nil, uint8(7)})
	})
	expect(t, "the table", r.Rows(0)[1:], "a 0.5 1,180,591,620,717,411,303,424", "b – –", "c 0 7")
	if data := r.JSON(); strings.Contains(data, `"connectNulls":true`) || !strings.Contains(data, `{"name":"0","value":"-"}`) || !strings.Contains(r.Panels[0].Title, "비웠습니다") {
		t.Errorf("a zero on a log axis must be a gap, and said: %s", data)
	}
}

func TestBarsStackOnlyWhenAsked(t *testing.T) {
	bars := func(f *Frame) *Plot { return f.Bars("", "", "ab").Add("아래", Span(1, 2)).Add("위", []any{nil, 3}) }
	apart, stacked := open(t, func(f *Frame) { bars(f) }), open(t, func(f *Frame) { bars(f).Stacked() })
	if strings.Contains(apart.JSON(), `"stack"`) || strings.Count(stacked.JSON(), `"stack":"all"`) != 2 {
		t.Errorf("apart: %s\nstacked: %s", apart.JSON(), stacked.JSON())
	}
}

func TestLongTableMarksItsGap(t *testing.T) {
	rows := open(t, func(f *Frame) { f.Bars("", "n", Span(1, 100)).Add("y", Span(1, 100)) }).Rows(0)
	expect(t, "around the gap", rows[30:33], "30 30", "(60행 생략) ⋮", "91 91")
}

func TestAnyChartOfGoECharts(t *testing.T) {
	r := open(t, func(f *Frame) {
		if f.Switch("구름", false) {
			f.Chart("", charts.NewWordCloud().AddSeries("", nil))
		}
		label := charts.WithLabelOpts(opts.Label{Formatter: string(opts.FuncOpts("() => alert(1)"))})
		f.Chart("몫", charts.NewPie().AddSeries("언어", []opts.PieData{{Name: "Go", Value: 3}}, label))
		f.Chart("막대", charts.NewBar().SetXAxis([]string{"월"}).AddSeries("양", []opts.BarData{{Value: 1 << 60}}))
	})
	expect(t, "the pie", r.Rows(0)[1:], "언어 Go 3")
	expect(t, "the bars", r.Rows(1)[1:], "양 월 1152921504606846976")
	if data := r.JSON(); strings.Contains(data, "alert") || !strings.Contains(data, `"foreign":true`) {
		t.Errorf("the chart: %s", data)
	}
	r.Refuses("_구름", 1, "wordCloud")
}

func TestSpanIsWholeOrRefused(t *testing.T) {
	if values := Span(0, 100_000); len(values) != 100_001 || values[100_000] != 100_000 || Span(1, 0) != nil {
		t.Errorf("%d values", len(values))
	}
	openLive(t, func(f *Frame) {
		if f.Button("모두") {
			Span(math.MinInt, math.MaxInt)
		}
	}).Refuses("_모두", "", "50,000,000개까지")
}
