package sums

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// modulusSlider also reports whether the modulus is worth a word: 15989 has none.
func modulusSlider(f *kit.Frame, rule algo.Rule) (modulus int, matters bool) {
	if rule == algo.Unordered {
		f.More()
	}
	modulus = f.Stops("나누는 수 M", algo.M, 2, 1e18, 2, 3, 5, 7, 10, 97, 1009, 10007, 1000003, algo.M, 1e18)
	return modulus, rule != algo.Unordered || modulus < algo.M
}

func rowLabels(rule algo.Rule) []string {
	var labels []string
	for row := range sumsRules[rule].rows {
		labels = append(labels, fmt.Sprintf("DP[%d]", row))
	}
	return labels
}

// exactRows returns the rows of a table from column 1, and their totals.
func exactRows(f *kit.Frame, rule algo.Rule, n int) (rows [][]*big.Int, totals []*big.Int) {
	table, err := algo.SumsExactTable(rule, n)
	f.Check(err)
	for _, row := range table {
		rows = append(rows, row[1:])
	}
	for i := range n {
		total := new(big.Int)
		for _, row := range rows {
			total.Add(total, row[i])
		}
		totals = append(totals, total)
	}
	return rows, totals
}

var Growth = lesson.Figure{Name: "sums-growth", Title: "표의 값은 얼마나 빨리 자랄까", Draw: showGrowth}

func showGrowth(f *kit.Frame) {
	rule, n := readSums(f, 1, 300)
	modulus, isModular := modulusSlider(f, rule)
	f.More()
	log := f.Switch("로그 눈금", rule != algo.Unordered)
	rows, totals := exactRows(f, rule, n)
	exact := f.Lines("정확한 값", "N", kit.Span(1, n)).Unit("가짓수").Log(log)
	for row, label := range rowLabels(rule) {
		exact.Add(label, rows[row])
	}
	exact.Add("합계", totals)
	if !isModular {
		f.Caption("n = %d의 합계는 %s입니다.", n, kit.BigCommas(totals[n-1]))
		return
	}
	modular := f.Lines("M으로 나눈 나머지", "N", kit.Span(1, n)).Unit("나머지").Log(log).Beside(exact)
	for row, remainders := range fillTable(rule, n, modulus) {
		modular.Add(rowLabels(rule)[row], remainders[1:])
	}

	remark := "아직 M보다 작아서 나머지도 같은 값입니다."
	if first := slices.IndexFunc(totals, func(total *big.Int) bool { return total.Cmp(big.NewInt(int64(modulus))) >= 0 }); first >= 0 {
		remark = fmt.Sprintf("합계는 N = %d에서 처음 M 이상이 됩니다.", first+1)
	}
	f.Caption("n = %d의 정확한 합계는 %s입니다. %s", n, kit.BigCommas(totals[n-1]), remark)
	if rule == algo.Parity {
		var gaps []*big.Int
		for i := range n {
			gaps = append(gaps, new(big.Int).Sub(rows[0][i], rows[1][i]))
		}
		f.Bars("겹쳐 보이는 두 선의 차: DP[0] − DP[1]", "N", kit.Span(1, n)).Unit("차").Add("짝수 − 홀수", gaps)
	}
}

var Heatmap = lesson.Figure{Name: "sums-heatmap", Title: "표를 한눈에 보기", Draw: showHeatmap}

func showHeatmap(f *kit.Frame) {
	rule, n := readSums(f, 1, 60)
	modulus, isModular := modulusSlider(f, rule)
	table := fillTable(rule, n, modulus)
	for row := range table {
		table[row] = table[row][1:]
	}
	heatmap := f.Heatmap("", table)
	heatmap.Rows(rowLabels(rule))
	heatmap.Columns(kit.Span(1, n))
	heatmap.Axis("N")
	heatmap.Log(true)
	row, column, isPicked := heatmap.Picked()
	shaded, remark := "값이", ""
	if isModular {
		shaded, remark = "M으로 나눈 나머지가", ", M으로 나눈 나머지는 "+kit.Commas(table[row][column])
	}
	if isPicked {
		listCell(f, rule, row, column+1, remark)
	}
	f.Caption("%s 클수록 짙은 파랑입니다(로그 눈금). 가장 큰 칸은 %s입니다. 칸을 누르면 가짓수가, N이 %d 이하이면 그 합들도 나옵니다.",
		shaded, kit.Commas(slices.Max(slices.Concat(table...))), longestListed)
}

var sumsPlainCalls lesson.Memo[[2]int, int]

var Calls = lesson.Figure{Name: "sums-calls", Title: "재귀의 호출 수와 표의 칸 수", Draw: showCalls}

func showCalls(f *kit.Frame) {
	rule, n := readSums(f, 1, 24)
	calls := func(n int, memo map[cell]int) int { return f.Measure(func() { recurse(rule, n, memo) }).Calls }
	var plain, memoised, cells []int
	for i := 1; i <= n; i++ {
		plain = append(plain, sumsPlainCalls.Get([2]int{int(rule), i}, func() int { return calls(i, nil) }))
		memoised = append(memoised, calls(i, map[cell]int{}))
		cells = append(cells, f.Measure(func() { fillTable(rule, i, algo.M) }).Work)
	}
	f.Lines("", "n", kit.Span(1, n)).Unit("횟수").Log(f.Switch("로그 눈금", true)).
		Add("그냥 재귀의 호출", plain).Add("메모이제이션의 호출", memoised).Add("표의 칸", cells)
	f.Caption("n = %d에서 그냥 재귀는 %s번, 메모이제이션은 %s번 불리고, 표는 %s칸을 채웁니다.",
		n, kit.Commas(plain[n-1]), kit.Commas(memoised[n-1]), kit.Commas(cells[n-1]))
}

var CompareGrowth = lesson.Figure{Name: "sums-compare-growth", Title: "세 규칙이 자라는 속도", Draw: showCompareGrowth}

func showCompareGrowth(f *kit.Frame) {
	n := f.Int("n", 40, 1, 300)
	chart := f.Lines("", "n", kit.Span(1, n)).Unit("가짓수").Log(f.Switch("로그 눈금", true))
	var last []string
	for rule, about := range sumsRules {
		_, totals := exactRows(f, algo.Rule(rule), n)
		chart.Add(about.name, totals)
		last = append(last, kit.BigCommas(totals[n-1]))
	}
	f.Caption("n = %d: 연속 금지는 %s가지, 순서 무시는 %s가지, 홀짝을 합치면 %s가지입니다.", n, last[0], last[1], last[2])
}

var Far = lesson.Figure{Name: "sums-far", Title: "아주 큰 n의 답 구하기", Draw: showFar}

func showFar(f *kit.Frame) {
	stops := []int{1}
	for range 18 {
		stops = append(stops, 10*stops[len(stops)-1])
	}
	rule, n := readSums(f, 1, 1e18, stops...)
	f.More()
	f.Area(lesson.PasteLabel, sumsExample)
	f.Tabulate("n", "답")
	var lines []string
	for i := max(1, n-4); i <= n; i++ {
		answer := fastAnswer(f, rule, i)
		f.Tabulate(i, answer)
		lines = append(lines, kit.Commas(i)+" → "+answer)
		f.Caption("n = %s의 답: %s", kit.Commas(i), answer)
	}
	f.List([...]string{"n → 답을 M으로 나눈 나머지", "n → 정확한 답", "n → 답을 M으로 나눈 나머지"}[rule], lines)
}

func fastAnswer(f *kit.Frame, rule algo.Rule, n int) string {
	switch rule {
	case algo.NoRepeat:
		ways, err := algo.SumsNoRepeat(n)
		f.Check(err)
		return kit.Commas(ways)
	case algo.Unordered:
		ways, err := algo.SumsUnordered(n)
		f.Check(err)
		return kit.BigCommas(ways)
	}
	odd, even, err := algo.SumsParity(n)
	f.Check(err)
	return fmt.Sprintf("홀수 %s, 짝수 %s", kit.Commas(odd), kit.Commas(even))
}
