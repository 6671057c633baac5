package parsing

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// An expression is numbers, and the sign before each: 1 or -1. The first is 1.
type expression struct{ numbers, signs []int }

func parseExpression(text string) (e expression, ok bool) {
	sign := 1
	for group := range strings.SplitSeq(text, "-") {
		for digits := range strings.SplitSeq(group, "+") {
			number, err := strconv.Atoi(strings.TrimSpace(digits))
			if err != nil || number > 99_999 {
				return e, false
			}
			e.numbers, e.signs, sign = append(e.numbers, number), append(e.signs, sign), 1
		}
		sign = -1
	}
	return e, true
}

// openings lists, for each way to bracket the numbers from low to before high, their
// signs once the brackets are opened.
func (e expression) openings(low, high int) (all [][]int) {
	if high-low == 1 {
		return [][]int{{1}}
	}
	for middle := low + 1; middle < high; middle++ {
		for _, left := range e.openings(low, middle) {
			for _, right := range e.openings(middle, high) {
				signs := slices.Clone(left)
				for _, sign := range right {
					signs = append(signs, sign*e.signs[middle])
				}
				all = append(all, signs)
			}
		}
	}
	return all
}

func (e expression) valueWith(signs []int) (value int) {
	for i, number := range e.numbers {
		value += signs[i] * number
	}
	return value
}

// show draws a row of signed numbers for each opening, labelled with its value.
func (e expression) show(f *kit.Frame, title string, openings [][]int) {
	rows, values := make([][]string, len(openings)), make([]string, len(openings))
	for r, signs := range openings {
		values[r] = fmt.Sprint(e.valueWith(signs), " =")
		for i, number := range e.numbers {
			rows[r] = append(rows[r], fmt.Sprint(map[int]string{1: "+", -1: "−"}[signs[i]], number))
		}
	}
	view := f.Grid(title, rows)
	view.Rows(values)
	for r, signs := range openings {
		for c, sign := range signs {
			if sign < 0 {
				view.Paint(r, c, kit.Blue)
			}
		}
	}
}

// Signs tries every bracketing of the reader's expression.
var Signs = lesson.Figure{Name: "strings-signs", Title: "괄호가 바꿀 수 있는 부호", Draw: func(f *kit.Frame) {
	const most = 6
	e, ok := parseExpression(strings.ReplaceAll(f.Text("식", "30+5-20+7-1+10"), "−", "-"))
	if !ok || len(e.numbers) > most {
		f.Refuse("다섯 자리 이하의 수를 %d개까지, +와 -로 이어서 적으세요.", most)
	}
	all := e.openings(0, len(e.numbers))
	bracketings := len(all)
	slices.SortFunc(all, slices.Compare)
	all = slices.CompactFunc(all, slices.Equal)
	slices.SortStableFunc(all, func(a, b []int) int { return e.valueWith(a) - e.valueWith(b) })
	e.show(f, "괄호를 풀었을 때의 부호: 값이 작은 것부터", all)
	f.Caption("계산 순서 %d가지에서 나오는 부호는 %d가지이고, 가장 작은 값은 %d입니다.", bracketings, len(all), e.valueWith(all[0]))
}}
