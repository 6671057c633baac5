package parsing

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
)

// mostDrawn is the longest list that is drawn.
const mostDrawn = 12

func drawPieces(f *kit.Frame, text string) {
	if len(text) <= 40 {
		showPieces(f, "주황 테두리의 조각을 뒤집어야 합니다", cutAtTags(text, cutAtSpaces))
	}
}

func drawSigns(f *kit.Frame, text string) {
	e, ok := parseExpression(text)
	if !ok || len(e.numbers) > mostDrawn {
		return
	}
	signs := slices.Clone(e.signs)
	for i := 1; i < len(signs); i++ {
		signs[i] = min(signs[i], signs[i-1])
	}
	e.show(f, "값이 가장 작을 때 각 수의 부호", [][]int{signs})
}

// drawEnds shows what is left after each command, up to an error.
func drawEnds(f *kit.Frame, commands string, values []int) {
	if max(len(commands), len(values)) > mostDrawn {
		return
	}
	var rows [][]string
	labels := []string{"처음"}
	for done := 0; ; done++ {
		left, ok, err := algo.ReverseAndDrop(commands[:done], values)
		f.Check(err)
		var row []string
		for _, value := range left {
			row = append(row, fmt.Sprint(value))
		}
		if !ok {
			row = []string{"error"}
		} else if len(left) == 0 {
			row = []string{"[]"}
		}
		if rows = append(rows, row); !ok || done == len(commands) {
			break
		}
		labels = append(labels, commands[done:done+1])
	}
	f.Grid("명령마다 남는 배열", rows).Rows(labels)
}

func drawLoans(f *kit.Frame, period string, rate int, log [][4]string) {
	allowed, err := algo.PeriodMinutes(period)
	f.Check(err)
	loans, err := algo.Loans(log)
	if f.Check(err); len(loans) > mostDrawn {
		return
	}
	var rows [][]int
	var labels []string
	for _, loan := range loans {
		rows, labels = append(rows, []int{loan.Minutes, max(0, loan.Minutes-allowed) * rate}), append(labels, loan.Member+"\n"+loan.Part)
	}
	view := f.Grid(fmt.Sprintf("대여마다의 벌금(기간은 %s분)", kit.Commas(allowed)), rows)
	view.Rows(labels)
	view.Columns([]string{"빌린 분", "벌금"})
}

func drawPrefixes(f *kit.Frame, numbers []string) {
	if len(numbers) <= mostDrawn {
		showNeighbours(f, "사전순: 빨간 칸은 바로 위 번호 전체", slices.Sorted(slices.Values(numbers)))
	}
}
