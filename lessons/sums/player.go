package sums

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

var Player = lesson.Figure{Name: "sums-player", Title: "표를 한 칸씩 채우기", Draw: showPlayer}

func showPlayer(f *kit.Frame) {
	rule, n := readSums(f, 1, longestListed)
	f.More()
	f.Area(lesson.PasteLabel, sumsExample)
	labels := rowLabels(rule)
	for row, meaning := range sumsRules[rule].rows {
		labels[row] += "\n" + meaning
	}
	dp := f.Table("열은 N", len(labels), n)
	dp.Rows(labels)
	dp.Columns(kit.Span(1, n))

	var last cell
	kit.Follow(f, &last, func(last cell, isAsking bool) { drawStep(f, rule, dp, last, isAsking) })
	for i := 1; i <= n; i++ {
		for row := range labels {
			var read []string
			ways := valueOf(rule, row, i, func(row, n int) int {
				read = append(read, strconv.Itoa(dp.Get(row, n-1)))
				return dp.Get(row, n-1)
			})
			dp.Set(row, i-1, ways)
			if last = (cell{row, i}); i <= 3 {
				kit.Step("%s = %d: N이 3 이하인 칸은 직접 세어서 적습니다.", cellName(row, i), ways).At(fmt.Sprint("초기값: N = ", i))
				continue
			}
			step := kit.Step("%s", explain(rule, last, read, ways)).At(sumsRules[rule].rows[row] + "인 합")
			if last == (cell{0, 5}) || last == (cell{1, 8}) {
				step.Ask(ways)
			}
		}
	}
}

func drawStep(f *kit.Frame, rule algo.Rule, dp *kit.Table, last cell, isAsking bool) {
	lesson.Code(f, sumsRules[rule].program, "fillTable")
	if last[1] == 0 {
		f.Caption("빈 표입니다. 재생이나 다음을 눌러 보세요.")
	}
	switch row, column, isPicked := dp.Picked(); {
	case isAsking:
		f.Caption("점선으로 표시한 칸을 보고 %s의 값을 예측해 보세요.", cellName(last[0], last[1]))
		f.List("칸이 세는 합", []string{"예측한 뒤에 나옵니다"})
	case isPicked:
		listCell(f, rule, row, column+1, "")
	case last[1] > 0:
		listCell(f, rule, last[0], last[1], "")
	default:
		f.List("칸이 세는 합", []string{"표의 칸을 눌러 보세요"})
	}
}

// explain writes out how a cell comes from the values that were read.
func explain(rule algo.Rule, at cell, read []string, ways int) string {
	var names, terms []string
	for _, source := range sourcesOf(rule, at) {
		names, terms = append(names, cellName(source[0], source[1])), append(terms, fmt.Sprint("+", at[1]-source[1]))
	}
	sides := []string{cellName(at[0], at[1]), strings.Join(names, " + ")}
	if len(read) > 1 {
		sides = append(sides, strings.Join(read, " + "))
	}
	return fmt.Sprintf("%s = %d: 읽은 칸이 세는 합의 끝에 항을 하나 붙입니다(%s).", strings.Join(sides, " = "), ways, strings.Join(slices.Compact(terms), ", "))
}

// FirstRecurrence returns the player's first step that reads other cells, or else its last.
func FirstRecurrence(rule algo.Rule, n int) int {
	if rule < 0 || int(rule) >= len(recurrences) {
		return 0 // the figure refuses the rule
	}
	rows := len(recurrences[rule])
	return min(rows*n, rows*3+1)
}
