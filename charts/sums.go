package charts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/scene"
	"github.com/algonote/algonote/internal/trace"
)

// SumsList draws every sum of n that a rule counts, by row of the table, for n up to 9.
func SumsList(rule algo.Rule, n int) { show(sumsList, "rule", int(rule), "n", n) }

// SumsCompare draws the sums of n under the three rules side by side, for n up to 8.
func SumsCompare(n int) { show(sumsCompare, "n", n) }

// SumsPlayer fills the table up to n, from 4 to 16, a cell at a time. A click on
// a cell lists the sums that it counts.
func SumsPlayer(rule algo.Rule, n int) {
	_, start, _ := algo.SumsTaught(rule, 3, algo.M, nil)               // the figure reports a bad rule
	show(sumsPlayer, "rule", int(rule), "n", n, "step", start.Cells+1) // the first use of the recurrence
}

var sumsRules = []struct {
	name, problem string
	rows          []string
}{
	algo.NoRepeat:  {"연속 금지 (15990)", "sums-no-repeat", []string{"끝이 1", "끝이 2", "끝이 3"}},
	algo.Unordered: {"순서 무시 (15989)", "sums-unordered", []string{"최소 항이 1", "최소 항이 2", "최소 항이 3"}},
	algo.Parity:    {"항의 홀짝 (15993)", "sums-parity", []string{"항이 짝수 개", "항이 홀수 개"}},
}

// readSums adds the controls of the rule and of n.
func readSums(f *figure.Frame, lo, hi int, stops ...int) (algo.Rule, int) {
	var names []string
	for _, rule := range sumsRules {
		names = append(names, rule.name)
	}
	rule := algo.Rule(f.Choice("rule", "규칙", names...))
	takePaste(f, sumsRules[rule].problem, "n")
	return rule, f.Slider("n", "n", lo, hi, 6, stops...)
}

const sumsExample = "1\n7\n(첫 번째 n을 씁니다)"

var sumsListed memo[[2]int, [][][]int]

func listSums(f *figure.Frame, rule algo.Rule, n int) [][][]int {
	return sumsListed.get([2]int{int(rule), n}, func() [][][]int {
		rows, err := algo.SumsBrute(rule, n)
		check(f, err)
		return rows
	})
}

func cellName(row, n int) string { return fmt.Sprintf("DP[%d][%d]", row, n) }

func writeSum(terms []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(terms), "[]"), " ", "+")
}

// cellPanel lists the sums that one cell counts.
func cellPanel(f *figure.Frame, rule algo.Rule, row, n int) figure.Panel {
	const mostListed = 200
	sums := listSums(f, rule, n)[row]
	var lines []figure.Line
	for _, sum := range sums[:min(len(sums), mostListed)] {
		lines = append(lines, figure.Line{Text: writeSum(sum)})
	}
	if len(sums) == 0 {
		lines = append(lines, figure.Line{Text: "그런 합은 없습니다", Mark: figure.Faint})
	}
	if len(sums) > mostListed {
		lines = append(lines, figure.Line{Text: fmt.Sprintf("그 밖에 %s가지", figure.Commas(len(sums)-mostListed)), Mark: figure.Faint})
	}
	return figure.Panel{Title: fmt.Sprintf("%s (%s): %s가지", cellName(row, n), sumsRules[rule].rows[row], figure.Commas(len(sums))), Listing: lines}
}

// tallySums adds a rule's counts to the table and returns their total.
func tallySums(f *figure.Frame, rule algo.Rule, n int) (total int) {
	rows := listSums(f, rule, n)
	if f.Table == nil {
		f.Table = figure.Table{{"규칙", "칸", "뜻", "가짓수"}}
	}
	for row, sums := range rows {
		total += len(sums)
		f.Table = append(f.Table, []string{sumsRules[rule].name, cellName(row, n), sumsRules[rule].rows[row], strconv.Itoa(len(sums))})
	}
	return total
}

var sumsList = figure.Register("sums-list", func(f *figure.Frame) {
	rule, n := readSums(f, 1, 9)
	for row, sums := range listSums(f, rule, n) {
		f.Add(figure.Panel{Title: cellName(row, n), Span: figure.Third, Scene: scene.Rods(n, sumsRules[rule].rows[row:], [][][]int{sums})})
	}
	f.Title = "합을 모두 적어 보기"
	f.Caption = fmt.Sprintf("n = %d의 합은 모두 %d가지입니다. 막대 한 줄이 합 하나입니다.", n, tallySums(f, rule, n))
})

var sumsCompare = figure.Register("sums-compare", func(f *figure.Frame) {
	n := f.Slider("n", "n", 1, 8, 5)
	var totals []string
	for rule, about := range sumsRules {
		total := tallySums(f, algo.Rule(rule), n)
		totals = append(totals, fmt.Sprintf("%s %d가지", about.name, total))
		f.Add(figure.Panel{Title: about.name, Span: figure.Third, Scene: scene.Rods(n, about.rows, listSums(f, algo.Rule(rule), n))})
	}
	f.Title = "같은 n, 세 가지 규칙"
	f.Caption = fmt.Sprintf("n = %d: %s입니다.", n, strings.Join(totals, ", "))
})

var sumsPlayer = figure.Register("sums-player", func(f *figure.Frame) {
	rule, n := readSums(f, 4, 16)
	pasteBox(f, sumsExample)
	table := scene.Table{RowNames: sumsRules[rule].rows, Filled: map[[2]int]bool{}}
	var reading [][2]int
	t := trace.Script{
		Run: func(observe algo.Observer) {
			var err error
			table.Values, _, err = algo.SumsTaught(rule, n, algo.M, observe)
			check(f, err)
		},
		Functions: []string{"noRepeat", "unordered", "parity"},
		IsStep:    func(step algo.Step) bool { return step.Name == "write" },
		Follow: func(step algo.Step, _ bool) {
			cell := [2]int(step.Args)
			if step.Name == "read" {
				reading = append(reading, cell)
				return
			}
			table.Filled[cell], table.Written, table.Read, reading = true, cell, reading, nil
		},
	}.Play(f)

	// The picked cell is kept until the reader does anything else.
	picked := f.Int("picked", "고른 칸", 0, 3*16, 0)
	if cell, _, touched := f.Cell("cell", len(table.Values), n); touched {
		picked = cell[0]*n + cell[1] + 1
	} else if !f.Changed("") || picked > len(table.Values)*n {
		picked = 0
	}
	f.Set("picked", picked)
	listed := table.Written
	if picked > 0 {
		table.Picked = [2]int{(picked - 1) / n, (picked-1)%n + 1}
		listed = table.Picked
	}

	f.Title, f.Caption = "표를 한 칸씩 채우기", explainWrite(table)
	f.Table = modularRows(rule, table.Values).Table()
	f.Add(figure.Panel{Title: "굵은 테두리는 쓰는 칸, 점선은 읽는 칸", Span: figure.Full, Scene: table.Draw("cell", "칸을 누르면 그 칸이 세는 합이 나옵니다. 키보드: 화살표, Enter")}, t.CodePanel())
	if listed[1] == 0 {
		f.Add(figure.Panel{Title: "칸이 세는 합", Listing: []figure.Line{{Text: "표의 칸을 눌러 보세요", Mark: figure.Faint}}})
	} else {
		f.Add(cellPanel(f, rule, listed[0], listed[1]))
	}
})

func explainWrite(table scene.Table) string {
	row, n := table.Written[0], table.Written[1]
	if n == 0 {
		return "빈 표입니다. 재생이나 다음을 눌러 보세요."
	}
	if len(table.Read) == 0 {
		return fmt.Sprintf("%s = %d: N이 3 이하인 칸은 직접 세어서 적습니다.", cellName(row, n), table.Values[row][n])
	}
	var names, values []string
	for _, cell := range table.Read {
		names, values = append(names, cellName(cell[0], cell[1])), append(values, strconv.Itoa(table.Values[cell[0]][cell[1]]))
	}
	sides := []string{cellName(row, n), strings.Join(names, " + ")}
	if len(values) > 1 {
		sides = append(sides, strings.Join(values, " + "))
	}
	return fmt.Sprintf("%s = %d: 읽은 칸이 세는 합의 끝에 항을 하나 붙입니다(%s).", strings.Join(sides, " = "), table.Values[row][n], appended(table))
}

// appended names the term that turns the sums of the cells read into those of the cell written.
func appended(table scene.Table) string {
	var terms []string
	for _, cell := range table.Read {
		terms = append(terms, fmt.Sprint("+", table.Written[1]-cell[1]))
	}
	return strings.Join(slices.Compact(terms), ", ")
}
