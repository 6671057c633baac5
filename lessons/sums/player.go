package sums

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

var Player = parts.Figure{Name: "sums-player", Title: "표를 한 칸씩 채우기", Draw: showPlayer}

// A write is one cell of the table and those that it was made from, each {row, N}.
type write struct {
	cell [2]int
	read [][2]int
}

func showPlayer(f *kit.Frame) {
	rule, n := readSums(f, 1, longestListed)
	f.More()
	parts.PasteBox(f, sumsExample)
	labels := rowLabels(rule)
	for row, meaning := range sumsRules[rule].rows {
		labels[row] += "\n" + meaning
	}
	dp := f.Table("열은 N", len(labels), n)
	dp.Rows(labels)
	dp.Columns(kit.Span(1, n))

	var values [][]int
	var next write
	parts.Script[write]{
		Run: func(observe algo.Observer) { values = modularTable(f, rule, n, algo.M, observe) },
		Place: func(step algo.Step, _ *trace.Call) string {
			if step.Args[1] <= 3 {
				return fmt.Sprint("초기값: N = ", step.Args[1])
			}
			return sumsRules[rule].rows[step.Args[0]] + "인 합"
		},
		Ask: func(step algo.Step, _ *trace.Call) any {
			if row, column := step.Args[0], step.Args[1]; row == 0 && column == 5 || row == 1 && column == 8 {
				return step.Grid[row][column]
			}
			return nil
		},
		IsStep: func(step algo.Step) bool { return step.Name == "write" },
		Follow: func(last *write, step algo.Step, _ bool) {
			row, column := step.Args[0], step.Args[1]
			if step.Name == "read" {
				dp.Get(row, column-1)
				next.read = append(next.read, [2]int{row, column})
				return
			}
			dp.Set(row, column-1, step.Grid[row][column])
			*last, next = write{[2]int{row, column}, next.read}, write{}
		},
	}.Play(f, func(t parts.Played, last write) { drawStep(f, rule, dp, values, t, last) })
}

func drawStep(f *kit.Frame, rule algo.Rule, dp *kit.Table, values [][]int, t parts.Played, last write) {
	f.Caption("%s", last.explain(values))
	parts.Code(f, sumsRules[rule].program, "fillTable")
	switch row, column, isPicked := dp.Picked(); {
	case t.IsAsking:
		f.Caption("점선으로 표시한 칸을 보고 %s의 값을 예측해 보세요.", cellName(last.cell[0], last.cell[1]))
		f.List("칸이 세는 합", []string{"예측한 뒤에 나옵니다"})
	case isPicked:
		listCell(f, rule, row, column+1, "")
	case t.Step > 0:
		listCell(f, rule, last.cell[0], last.cell[1], "")
	default:
		f.List("칸이 세는 합", []string{"표의 칸을 눌러 보세요"})
	}
}

func (w write) explain(table [][]int) string {
	row, n := w.cell[0], w.cell[1]
	if n == 0 {
		return "빈 표입니다. 재생이나 다음을 눌러 보세요."
	}
	if len(w.read) == 0 {
		return fmt.Sprintf("%s = %d: N이 3 이하인 칸은 직접 세어서 적습니다.", cellName(row, n), table[row][n])
	}
	var names, values, terms []string
	for _, cell := range w.read {
		names, values = append(names, cellName(cell[0], cell[1])), append(values, strconv.Itoa(table[cell[0]][cell[1]]))
		terms = append(terms, fmt.Sprint("+", n-cell[1]))
	}
	sides := []string{cellName(row, n), strings.Join(names, " + ")}
	if len(values) > 1 {
		sides = append(sides, strings.Join(values, " + "))
	}
	return fmt.Sprintf("%s = %d: 읽은 칸이 세는 합의 끝에 항을 하나 붙입니다(%s).", strings.Join(sides, " = "), table[row][n], strings.Join(slices.Compact(terms), ", "))
}

// FirstRecurrence returns the player's first step that reads other cells, or else its last.
func FirstRecurrence(rule algo.Rule, n int) int {
	_, start, _ := algo.SumsTaught(rule, min(n, 3), algo.M, nil) // the figure reports a bad rule
	if n > 3 {
		return start.Cells + 1
	}
	return start.Cells
}
