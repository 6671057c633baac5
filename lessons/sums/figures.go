package sums

import (
	"fmt"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
	p15990 "github.com/algonote/algonote/problems/15990"
)

var sumsRules = []struct {
	name, program string
	rows          []string
}{
	algo.NoRepeat:  {"연속 금지 (15990)", "15990", []string{"끝이 1", "끝이 2", "끝이 3"}},
	algo.Unordered: {"순서 무시 (15989)", "15989/smallest-term", []string{"최소 항이 1", "최소 항이 2", "최소 항이 3"}},
	algo.Parity:    {"항의 홀짝 (15993)", "15993", []string{"항이 짝수 개", "항이 홀수 개"}},
}

// readSums adds the controls of the rule and of n.
func readSums(f *kit.Frame, lo, hi int, stops ...int) (algo.Rule, int) {
	var names []string
	for _, rule := range sumsRules {
		names = append(names, rule.name)
	}
	rule := algo.Rule(f.Choice("규칙", names...))
	lesson.TakePaste(f, p15990.Definition().Problem(), "n") // the three share a format
	return rule, f.Stops("n", 6, lo, hi, stops...)
}

// WithSums returns the figure with a rule and n for its first picture.
func WithSums(fig lesson.Figure, rule algo.Rule, n int) lesson.Figure {
	return fig.With("규칙", int(rule)).With("n", n)
}

const sumsExample = "1\n7\n(첫 번째 n을 씁니다)"

var sumsListed lesson.Memo[[2]int, [][][]int]

func listSums(f *kit.Frame, rule algo.Rule, n int) [][][]int {
	return sumsListed.Get([2]int{int(rule), n}, func() [][][]int {
		rows, err := algo.SumsBrute(rule, n)
		f.Check(err)
		return rows
	})
}

func cellName(row, n int) string { return fmt.Sprintf("DP[%d][%d]", row, n) }

func writeSum(terms []int) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(terms), "[]"), " ", "+")
}

// longestListed is the largest n whose sums are few enough to find.
const longestListed = 16

// listCell lists the sums that one cell counts, under its title and a remark.
func listCell(f *kit.Frame, rule algo.Rule, row, n int, remark string) {
	title := fmt.Sprintf("%s (%s): ", cellName(row, n), sumsRules[rule].rows[row])
	if n > longestListed {
		rows, _ := exactRows(f, rule, n)
		f.List(title+kit.BigCommas(rows[row][n-1])+"가지"+remark, []string{fmt.Sprintf("합은 N이 %d 이하일 때만 적습니다", longestListed)})
		return
	}
	var sums []string
	for _, sum := range listSums(f, rule, n)[row] {
		sums = append(sums, writeSum(sum))
	}
	f.List(title+kit.Commas(len(sums))+"가지"+remark, sums)
}

// tallySums tabulates a rule's counts and returns their total.
func tallySums(f *kit.Frame, rule algo.Rule, n int) (total int) {
	for row, sums := range listSums(f, rule, n) {
		total += len(sums)
		f.Tabulate(sumsRules[rule].name, cellName(row, n), sumsRules[rule].rows[row], len(sums))
	}
	return total
}

var List = lesson.Figure{Name: "sums-list", Title: "합을 모두 적어 보기", Draw: showList}

func showList(f *kit.Frame) {
	rule, n := readSums(f, 1, 9)
	f.Tabulate("규칙", "칸", "뜻", "가짓수")
	for row, sums := range listSums(f, rule, n) {
		f.Scene(cellName(row, n), drawRods(n, sumsRules[rule].rows[row:], [][][]int{sums}))
	}
	f.Caption("n = %d의 합은 모두 %d가지입니다. 막대 하나가 합 하나입니다.", n, tallySums(f, rule, n))
}

var Compare = lesson.Figure{Name: "sums-compare", Title: "같은 n, 세 가지 규칙", Draw: showCompare}

func showCompare(f *kit.Frame) {
	n := f.Int("n", 5, 1, 8)
	f.Tabulate("규칙", "칸", "뜻", "가짓수")
	var totals []string
	for rule, about := range sumsRules {
		total := tallySums(f, algo.Rule(rule), n)
		totals = append(totals, fmt.Sprintf("%s %d가지", about.name, total))
		f.Scene(about.name, drawRods(n, about.rows, listSums(f, algo.Rule(rule), n)))
	}
	f.Caption("n = %d: %s입니다.", n, strings.Join(totals, ", "))
}
