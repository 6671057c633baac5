package charts

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/plot"
)

// SumsGrowth charts each row of a table from 1 to n, up to 300, exact beside modular.
func SumsGrowth(rule algo.Rule, n int) { show(sumsGrowth, "rule", int(rule), "n", n) }

// SumsHeatmap shows a table up to n, at most 60, as a heatmap.
func SumsHeatmap(rule algo.Rule, n int) { show(sumsHeatmap, "rule", int(rule), "n", n) }

// SumsCalls charts the calls of the plain and the memoised recursion beside the
// cells of the table, from 1 to n, up to 24.
func SumsCalls(rule algo.Rule, n int) { show(sumsCalls, "rule", int(rule), "n", n) }

// SumsCompareGrowth charts the totals of the three rules from 1 to n, up to 300.
func SumsCompareGrowth(n int) { show(sumsCompareGrowth, "n", n) }

// SumsFar gives the fast form's answers at n and just before, for n up to 10^18.
func SumsFar(rule algo.Rule, n int) { show(sumsFar, "rule", int(rule), "n", n) }

func modulusSlider(f *figure.Frame) int {
	return f.Slider("modulus", "나누는 수 M", 2, 1e18, algo.M, 2, 3, 5, 7, 10, 97, 1009, 10007, 1000003, algo.M, 1e18)
}

func rowLabels(rule algo.Rule) []string {
	var labels []string
	for row := range sumsRules[rule].rows {
		labels = append(labels, fmt.Sprintf("DP[%d]", row))
	}
	return labels
}

func modularRows(rule algo.Rule, table [][]int) plot.XY {
	chart := plot.XY{X: "N", Y: "나머지", Labels: plot.Range(1, len(table[0])-1)}
	for row, label := range rowLabels(rule) {
		chart.Series = append(chart.Series, plot.Ints(label, table[row][1:]...))
	}
	return chart
}

func modularTable(f *figure.Frame, rule algo.Rule, n, modulus int) [][]int {
	table, _, err := algo.SumsTaught(rule, n, modulus, nil)
	check(f, err)
	return table
}

// exactRows returns the rows of a table from column 1, and their totals.
func exactRows(f *figure.Frame, rule algo.Rule, n int) (rows []plot.Series, totals []*big.Int) {
	table, err := algo.SumsExactTable(rule, n)
	check(f, err)
	for row, label := range rowLabels(rule) {
		rows = append(rows, plot.Series{Name: label, Counts: table[row][1:]})
	}
	for i := 1; i <= n; i++ {
		total := new(big.Int)
		for _, row := range table {
			total.Add(total, row[i])
		}
		totals = append(totals, total)
	}
	return rows, totals
}

var sumsGrowth = figure.Register("sums-growth", func(f *figure.Frame) {
	rule, n := readSums(f, 1, 300)
	modulus, log := modulusSlider(f), logToggle(f, rule != algo.Unordered)
	rows, totals := exactRows(f, rule, n)
	exact := plot.XY{X: "N", Y: "가짓수", Labels: plot.Range(1, n), Series: append(rows, plot.Series{Name: "합계", Counts: totals}), Log: log}
	modular := modularRows(rule, modularTable(f, rule, n, modulus))
	modular.Log, modular.Beside = log, exact.Series

	f.Title, f.Table = "표의 값은 얼마나 빨리 자랄까", exact.Table()
	f.Caption = fmt.Sprintf("n = %d의 정확한 합계는 %s입니다. ", n, figure.Commas(totals[n-1]))
	if first := slices.IndexFunc(totals, func(total *big.Int) bool { return total.Cmp(big.NewInt(int64(modulus))) >= 0 }); first >= 0 {
		f.Caption += fmt.Sprintf("합계는 N = %d에서 처음 M 이상이 됩니다.", first+1)
	} else {
		f.Caption += "아직 M보다 작아서 나머지도 같은 값입니다."
	}
	f.Add(figure.Panel{Title: "정확한 값", Chart: exact.Lines()}, figure.Panel{Title: "M으로 나눈 나머지", Chart: modular.Lines()})
	if rule == algo.Parity {
		gap := plot.Series{Name: "짝수 − 홀수"}
		for i := range n {
			gap.Counts = append(gap.Counts, new(big.Int).Sub(rows[0].Counts[i], rows[1].Counts[i]))
		}
		chart := plot.XY{X: "N", Y: "차", Labels: exact.Labels, Series: []plot.Series{gap}}.Bars()
		chart.Height = 200
		f.Add(figure.Panel{Title: "겹쳐 보이는 두 줄의 차: DP[0] − DP[1]", Span: figure.Full, Chart: chart})
	}
})

var sumsHeatmap = figure.Register("sums-heatmap", func(f *figure.Frame) {
	const mostListed = 16
	rule, n := readSums(f, 1, 60)
	modulus := modulusSlider(f)
	table := modularTable(f, rule, n, modulus)
	largest := slices.Max(slices.Concat(table...))
	matrix := plot.Matrix{X: "N", Columns: plot.Range(1, n), Rows: rowLabels(rule)}
	picked := f.Param("cell", "")
	var listing []figure.Panel
	for row, values := range table {
		for i := 1; i <= n; i++ {
			cell := plot.Cell{Row: row, Column: i - 1, Name: cellName(row, i)}
			cell.Shade = math.Round(100*math.Log1p(float64(values[i]))/math.Log1p(float64(max(1, largest)))) / 100
			cell.Note = figure.Commas(values[i])
			if len(cell.Note)*n <= 90 {
				cell.Text = strconv.Itoa(values[i])
			}
			if i <= mostListed {
				cell.Key = cell.Name
			}
			if cell.Key != "" && cell.Key == picked {
				listing = append(listing, cellPanel(f, rule, row, i))
			}
			matrix.Cells = append(matrix.Cells, cell)
		}
	}
	f.Title, f.Table = "표를 한눈에 보기", modularRows(rule, table).Table()
	f.Caption = fmt.Sprintf("M으로 나눈 나머지가 클수록 짙은 파랑입니다(로그 눈금). 가장 큰 칸은 %s입니다. N이 %d 이하인 칸을 누르면 그 칸이 세는 합이 나옵니다.", figure.Commas(largest), mostListed)
	f.Add(figure.Panel{Span: figure.Full, Chart: matrix.Heatmap("0", figure.Commas(largest), "cell")})
	f.Add(listing...)
})

var sumsPlainCalls memo[[2]int, int]

var sumsCalls = figure.Register("sums-calls", func(f *figure.Frame) {
	rule, n := readSums(f, 1, 24)
	calls := func(n int, remember bool) int {
		_, work, err := algo.SumsRecursive(rule, n, remember, nil)
		check(f, err)
		return work.Calls
	}
	plain, memoised, cells := plot.Series{Name: "그냥 재귀의 호출"}, plot.Series{Name: "메모이제이션의 호출"}, plot.Series{Name: "표의 칸"}
	for i := 1; i <= n; i++ {
		plain.Add(sumsPlainCalls.get([2]int{int(rule), i}, func() int { return calls(i, false) }))
		memoised.Add(calls(i, true))
		_, work, err := algo.SumsTaught(rule, i, algo.M, nil)
		check(f, err)
		cells.Add(work.Cells)
	}
	chart := plot.XY{X: "n", Y: "횟수", Labels: plot.Range(1, n), Series: []plot.Series{plain, memoised, cells}, Log: logToggle(f, true)}
	f.Title, f.Table = "재귀의 호출 수와 표의 칸 수", chart.Table()
	f.Caption = fmt.Sprintf("n = %d에서 그냥 재귀는 %s번, 메모이제이션은 %s번 불리고, 표는 %s칸을 채웁니다.",
		n, figure.Commas(plain.Counts[n-1]), figure.Commas(memoised.Counts[n-1]), figure.Commas(cells.Counts[n-1]))
	f.Add(figure.Panel{Chart: chart.Lines()})
})

var sumsCompareGrowth = figure.Register("sums-compare-growth", func(f *figure.Frame) {
	n := f.Slider("n", "n", 1, 300, 40)
	chart := plot.XY{X: "n", Y: "가짓수", Labels: plot.Range(1, n), Log: logToggle(f, true)}
	var last []any
	for rule, about := range sumsRules {
		_, totals := exactRows(f, algo.Rule(rule), n)
		chart.Series = append(chart.Series, plot.Series{Name: about.name, Counts: totals})
		last = append(last, figure.Commas(totals[n-1]))
	}
	f.Title, f.Table = "세 규칙이 자라는 속도", chart.Table()
	f.Caption = fmt.Sprintf("n = %d: ", n) + fmt.Sprintf("연속 금지는 %s가지, 순서 무시는 %s가지, 홀짝을 합치면 %s가지입니다.", last...)
	f.Add(figure.Panel{Chart: chart.Lines()})
})

var sumsFar = figure.Register("sums-far", func(f *figure.Frame) {
	stops := []int{1}
	for range 18 {
		stops = append(stops, 10*stops[len(stops)-1])
	}
	rule, n := readSums(f, 1, 1e18, stops...)
	pasteBox(f, sumsExample)
	f.Table = figure.Table{{"n", "답"}}
	var lines []figure.Line
	for i := max(1, n-4); i <= n; i++ {
		answer := fastAnswer(f, rule, i)
		f.Table = append(f.Table, []string{figure.Commas(i), answer})
		lines = append(lines, figure.Line{Text: figure.Commas(i) + " → " + answer})
		f.Caption = fmt.Sprintf("n = %s의 답: %s", figure.Commas(i), answer)
	}
	lines[len(lines)-1].Mark = figure.Current
	f.Title = "아주 큰 n의 답 구하기"
	f.Add(figure.Panel{Title: [...]string{"n → 답을 M으로 나눈 나머지", "n → 정확한 답", "n → 답을 M으로 나눈 나머지"}[rule], Listing: lines})
})

func fastAnswer(f *figure.Frame, rule algo.Rule, n int) string {
	switch rule {
	case algo.NoRepeat:
		ways, err := algo.SumsNoRepeat(n)
		check(f, err)
		return figure.Commas(ways)
	case algo.Unordered:
		ways, err := algo.SumsUnordered(n)
		check(f, err)
		return figure.Commas(ways)
	}
	odd, even, err := algo.SumsParity(n)
	check(f, err)
	return fmt.Sprintf("홀수 %s, 짝수 %s", figure.Commas(odd), figure.Commas(even))
}
