package picture

import (
	"encoding/xml"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-echarts/go-echarts/v2/charts"
	"github.com/go-echarts/go-echarts/v2/opts"

	"github.com/algonote/algonote/internal/view/figure"
	xyplot "github.com/algonote/algonote/internal/view/plot"
)

type written struct {
	Text string  `xml:",chardata"`
	X    float64 `xml:"x,attr"`
	Y    float64 `xml:"y,attr"`
}

// read parses the picture of some panels, and returns it and its texts.
func read(t *testing.T, panels ...figure.Panel) (string, []written) {
	t.Helper()
	svg := SVG(figure.View{Panels: panels})
	if err := xml.Unmarshal([]byte(svg), new(struct{})); err != nil || regexp.MustCompile(`NaN|Inf|%!|\d{15}\.?\d*[ "a-zL]`).MatchString(svg) {
		t.Fatalf("%v: %.2000s", err, svg)
	}
	var texts []written
	for _, element := range regexp.MustCompile(`<text.*?</text>`).FindAllString(svg, -1) {
		var w written
		if err := xml.Unmarshal([]byte(regexp.MustCompile(`<tspan.*?>(.*?)</tspan>`).ReplaceAllString(element, "^$1")), &w); err != nil {
			t.Fatal(err)
		}
		texts = append(texts, w)
	}
	if folder := os.Getenv("PICTURES"); folder != "" { // to look at
		os.WriteFile(filepath.Join(folder, strings.ReplaceAll(t.Name(), "/", "-")+".svg"), []byte(svg), 0o644)
	}
	return svg, texts
}

func find(t *testing.T, texts []written, text string) written {
	t.Helper()
	i := slices.IndexFunc(texts, func(w written) bool { return strings.Contains(w.Text, text) })
	if i < 0 {
		t.Fatalf("no %q among %v", text, texts)
	}
	return texts[i]
}

func numbers(name string, values ...float64) xyplot.Series {
	s := xyplot.Series{Name: name}
	for _, v := range values {
		s.Numbers = append(s.Numbers, xyplot.Float(v))
	}
	return s
}

func chartOf(series ...xyplot.Series) xyplot.XY {
	return xyplot.XY{X: "n", Y: "횟수", Labels: xyplot.Range(1, len(series[0].Numbers)), Series: series}
}

func TestTicksCoverTheValues(t *testing.T) {
	for _, c := range []struct {
		values []float64
		log    bool
		ticks  string
	}{
		{[]float64{3, 21891}, false, "0 5,000 10,000 15,000 20,000 25,000"},
		{[]float64{0, 0}, false, "0 1"},
		{[]float64{-1, 1}, false, "-1 0 1"},
		{[]float64{0.1, 0.3}, false, "0 0.05 0.1 0.15 0.2 0.25 0.3"},
		{[]float64{1.2e9}, false, "0 2×10^8 4×10^8 6×10^8 8×10^8 10^9 1.2×10^9"},
		{[]float64{1, 0, 999}, true, "1 10 100 1,000"},
		{[]float64{1, 1e299}, true, "1 10^43 10^86 10^129 10^172 10^215 10^258"},
		{[]float64{math.NaN()}, true, "10 100"},
		{[]float64{-1.7e308, 1.7e308}, false, "-1×10^307 -5×10^306 0 5×10^306 10^307"},
	} {
		t.Run(fmt.Sprint(c.values), func(t *testing.T) {
			p := chartOf(numbers("", c.values...))
			p.Log = c.log
			_, texts := read(t, figure.Panel{Chart: p.Lines()})
			var ticks []string
			for _, w := range texts[1:] {
				if w.X == texts[1].X {
					ticks = append(ticks, w.Text)
				}
			}
			if got := strings.Join(ticks, " "); got != c.ticks {
				t.Errorf("got %s, want %s", got, c.ticks)
			}
		})
	}
}

func TestABarReachesItsTick(t *testing.T) {
	svg, texts := read(t, figure.Panel{Chart: chartOf(numbers("", 17, 40, 55)).Bars()})
	bars := regexp.MustCompile(`M[\d.]+ ([\d.]+)h[\d.]+v([\d.]+)`).FindAllStringSubmatch(svg, -1)
	height, _ := strconv.ParseFloat(bars[1][2], 64)
	if want := find(t, texts, "0").Y - find(t, texts, "40").Y; len(bars) != 3 || math.Abs(height-want) > 0.2 {
		t.Errorf("bars %v, want the second %g high", bars, want)
	}
}

func TestLabelsKeepApart(t *testing.T) {
	long := numbers("아주 긴 이름이 붙은 계열", slices.Repeat([]float64{123_456_789}, 12)...)
	phrases := chartOf(numbers("", 5120, 30, 1))
	phrases.Labels = []string{"매번 처음부터 다시 미는 방법", "판을 물려주기", strings.Repeat("긴 이름 ", 30)}
	for name, chart := range map[string]*figure.Chart{
		"bars":     chartOf(long, long).Bars(),
		"thousand": chartOf(numbers("", make([]float64, 1000)...)).Lines(),
		"legend":   chartOf(long, long, long, long, long).Lines(),
		"rows":     phrases.Rows(),
		"phrases":  phrases.Bars(),
	} {
		t.Run(name, func(t *testing.T) {
			svg, texts := read(t, figure.Panel{Chart: chart}, figure.Panel{Listing: []figure.Line{}})
			classes := regexp.MustCompile(`<text class="(\w+)"`).FindAllStringSubmatch(svg, -1)
			span := func(i int) (left, right float64) {
				rule := regexp.MustCompile(`\.` + classes[i][1] + `\{.*?\}`).FindString(svg)
				width, left := float64(valueFont().width(strings.Replace(texts[i].Text, "^", "", 1))), texts[i].X
				if strings.Contains(rule, middle) {
					left -= width / 2
				} else if strings.Contains(rule, end) {
					left -= width
				}
				return left, left + width
			}
			for i, a := range texts {
				left, right := span(i)
				if left < -margin {
					t.Errorf("%v leaves the picture", a)
				}
				for j, b := range texts[:i] {
					if math.Abs(a.Y-b.Y) >= 10 {
						continue
					}
					if otherLeft, otherRight := span(j); left < otherRight && otherLeft < right {
						t.Errorf("%v meets %v", a, b)
					}
				}
			}
		})
	}
}

func TestATreeIsLaidOutByItsLabels(t *testing.T) {
	leaf := func(label string) *xyplot.Node { return &xyplot.Node{Label: label} }
	const long = "아주 긴 이름이 붙은 뿌리"
	folded := &xyplot.Node{Label: "접힘", Folded: true, Children: []*xyplot.Node{leaf("숨음")}}
	svg, texts := read(t, figure.Panel{Chart: xyplot.Tree(&xyplot.Node{Label: long, Children: []*xyplot.Node{leaf("첫째"), folded}}, "")})
	root, first, last := find(t, texts, long), find(t, texts, "첫째"), find(t, texts, "접힘")
	if first.X != last.X || first.X < root.X+float64(valueFont().width(long)) || math.Abs(2*root.Y-first.Y-last.Y) > 0.2 || strings.Contains(svg, "숨음") {
		t.Error(texts)
	}
}

func TestAWideHeatmapKeepsItsNumbers(t *testing.T) {
	m := xyplot.Matrix{X: "N", Columns: xyplot.Range(1, 30), Rows: []string{"dp"}}
	for i := range 30 {
		m.Cells = append(m.Cells, xyplot.Cell{Column: i, Name: strconv.Itoa(i), Text: strconv.Itoa(1_000_000 + i), Shade: float64(i) / 29})
	}
	svg, texts := read(t, figure.Panel{Chart: m.Heatmap("적음", "많음", "")})
	if find(t, texts, "1000029").Y <= find(t, texts, "1000000").Y || !strings.Contains(svg, colour("heat")) {
		t.Error(texts)
	}
}

func TestWhatIsTooLargeIsShownAroundTheFocus(t *testing.T) {
	scene := &figure.Scene{Width: 40_000, Height: 40, Scroll: true, Frozen: 40}
	var lines []figure.Line
	for i := range 1000 {
		scene.Add(figure.Shape{X: 40 * i, W: 38, H: 38, Fill: figure.Wash, Text: fmt.Sprint("c", i), Focus: i == 700})
		lines = append(lines, figure.Line{Number: i + 1, Text: fmt.Sprint("  line", i)})
	}
	lines[500].Mark = figure.Current
	svg, texts := read(t, figure.Panel{Scene: scene}, figure.Panel{Listing: lines})
	for _, text := range []string{"c0", "c700", "일부만", "\u00a0\u00a0line500", "476줄"} {
		find(t, texts, text)
	}
	if len(svg) > 15_000 {
		t.Errorf("%d bytes", len(svg))
	}
}

func TestForeignCharts(t *testing.T) {
	pie := charts.NewPie().AddSeries("", []opts.PieData{{Name: "사과", Value: 3}, {Name: "배", Value: 1}})
	pie.SetGlobalOptions(charts.WithTitleOpts(opts.Title{Title: "과일"}))
	scatter := charts.NewScatter().AddSeries("점", []opts.ScatterData{{Value: []any{1.5, 20}}, {Value: []any{300, -4}}})
	bar := charts.NewBar().SetXAxis([]string{"월", "화"}).AddSeries("비", []opts.BarData{{Value: 3}, {Value: "7"}})
	bar.Overlap(charts.NewLine().AddSeries("기온", []opts.LineData{{Value: 9}, {Value: nil}}))
	bar.Overlap(charts.NewKLine().AddSeries("주가", []opts.KlineData{{Value: []int{1, 2, 3, 4}}}))
	for name, c := range map[string]struct {
		chart xyplot.Builder
		want  []string
	}{
		"pie":     {pie, []string{"과일", "사과 3", "세부 설정"}},
		"scatter": {scatter, []string{"300", "-5"}},
		"mixed":   {bar, []string{"화", "기온", "candlestick 계열은"}},
		"funnel":  {charts.NewFunnel().AddSeries("", []opts.FunnelData{{Value: 1}}), []string{"funnel 계열은"}},
		"empty":   {charts.NewLine(), []string{"0"}},
	} {
		t.Run(name, func(t *testing.T) {
			chart, _, err := xyplot.Foreign(c.chart)
			if err != nil {
				t.Fatal(err)
			}
			_, texts := read(t, figure.Panel{Chart: chart})
			for _, text := range c.want {
				find(t, texts, text)
			}
		})
	}
}

func TestLabelsStayText(t *testing.T) {
	const text = `</text>"&<b>`
	bar := charts.NewBar().SetXAxis([]string{text}).AddSeries("", []opts.BarData{{Value: 1}}, charts.WithItemStyleOpts(opts.ItemStyle{Color: "red}</style>"}))
	chart, _, _ := xyplot.Foreign(bar)
	scene := &figure.Scene{Width: 99, Height: 99, Shapes: []figure.Shape{{Text: text + "\x00\xff", Fill: text}, {Path: text}}}
	panels := []figure.Panel{{Title: text, Chart: chart}, {Scene: scene}, {Listing: []figure.Line{{Text: text}}}}
	_, texts := read(t, panels...)
	if kept := slices.DeleteFunc(texts, func(w written) bool { return !strings.HasPrefix(w.Text, text) }); len(kept) != 4 {
		t.Error(kept)
	}
	if image := Image(figure.View{Panels: panels}); strings.Count(image, "<") != 1 {
		t.Errorf("%.200s", image)
	}
}

func TestColoursAreTheLightThemes(t *testing.T) {
	if colour(figure.Paper) != "#ffffff" || colour(figure.Blue.Soft()) == "" || colour("") != "" {
		t.Error(lightTheme())
	}
}

func TestCodeAloneHasNoPicture(t *testing.T) {
	if image := Image(figure.View{Panels: []figure.Panel{{Tabs: []figure.Tab{{Name: "Go"}}}}}) + Image(figure.View{}); image != "" {
		t.Error(image)
	}
}

func TestTiesRoundAlikeWhateverTheLastBit(t *testing.T) {
	for _, v := range []float64{0.25, 17.35, -3.05, 100.5} {
		if below, above := n(math.Nextafter(v, -1e9)), n(math.Nextafter(v, 1e9)); below != above {
			t.Errorf("%v gives %s or %s", v, below, above)
		}
	}
}

func TestTheBrowserDoesNotLinkIt(t *testing.T) {
	list := exec.Command("go", "list", "-deps", "../../../cmd/engine", "../../../cmd/grader", "../../../charts", "../../../kit")
	list.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if packages, err := list.Output(); err != nil || strings.Contains(string(packages), "internal/view/picture") {
		t.Errorf("%v: %s", err, packages)
	}
}
