package prefixsums

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
)

const mostDrawn = 16

// showRun draws the values, numbered from 1, with those from start on for length in green.
func showRun(f *kit.Frame, title string, values []int, start, length int) {
	view := f.Grid(title, [][]int{values})
	view.Columns(kit.Span(1, len(values)))
	for i := range length {
		view.Paint(0, start+i, kit.Green)
	}
}

// firstMissed returns the first query that the reader answered wrongly, or else 0.
func firstMissed(want, got string) int {
	mine := strings.Fields(got)
	for i, right := range strings.Fields(want) {
		if i >= len(mine) || mine[i] != right {
			return i
		}
	}
	return 0
}

func drawRange(f *kit.Frame, values []int, ranges [][2]int, want, got string) {
	if query := firstMissed(want, got); len(values) <= mostDrawn {
		r := ranges[query]
		showRun(f, fmt.Sprintf("%d번째 질문의 구간", query+1), values, r[0]-1, r[1]-r[0]+1)
	}
}

func drawRectangle(f *kit.Frame, table [][]int, rectangles [][4]int, want, got string) {
	if len(table) > mostDrawn {
		return
	}
	query := firstMissed(want, got)
	view, r := f.Grid(fmt.Sprintf("%d번째 질문의 직사각형", query+1), table), rectangles[query]
	view.Rows(kit.Span(1, len(table)))
	view.Columns(kit.Span(1, len(table)))
	for x := r[0]; x <= r[2]; x++ {
		for y := r[1]; y <= r[3]; y++ {
			view.Paint(x-1, y-1, kit.Green)
		}
	}
}

func drawOrders(f *kit.Frame, heights []int, orders [][3]int) {
	if len(heights) > mostDrawn || len(orders) > mostDrawn {
		return
	}
	final, err := algo.AddToRanges(heights, orders)
	f.Check(err)
	view := f.Grid("열을 더하면 마지막 높이입니다", slices.Concat([][]int{heights}, slices.Repeat([][]int{make([]int, len(heights))}, len(orders)), [][]int{final}))
	names := []string{"처음"}
	for i, order := range orders {
		names = append(names, fmt.Sprint("지시 ", i+1))
		for at := order[0] - 1; at < order[1]; at++ {
			view.Label(i+1, at, order[2])
			view.Paint(i+1, at, kit.Blue)
		}
	}
	view.Rows(append(names, "마지막"))
	view.Columns(kit.Span(1, len(heights)))
}

func drawShortest(f *kit.Frame, s int, values []int) {
	if len(values) > mostDrawn {
		return
	}
	start, length := slide(values, s, func(_, _, _ int) {})
	title := fmt.Sprintf("합이 %d 이상인 가장 짧은 구간", s)
	if length == 0 {
		title = fmt.Sprintf("모두 더해도 %d보다 작습니다", s)
	}
	showRun(f, title, values, start, length)
}

func drawPair(f *kit.Frame, values []int) {
	if len(values) > mostDrawn {
		return
	}
	pair, err := algo.PairNearestZero(values)
	f.Check(err)
	sorted := slices.Sorted(slices.Values(values))
	view := f.Array(fmt.Sprintf("정렬한 값과 가장 좋은 쌍 하나: 합 %d", pair[0]+pair[1]), sorted)
	for _, value := range pair {
		view.Paint(slices.Index(sorted, value), kit.Green)
	}
}

func drawLongest(f *kit.Frame, k int, values []int) {
	if len(values) > mostDrawn {
		return
	}
	length, err := algo.LongestRunWithRepeats(k, values)
	f.Check(err)
	for start := range len(values) - length + 1 {
		if within, _ := algo.LongestRunWithRepeats(k, values[start:start+length]); within == length {
			showRun(f, fmt.Sprintf("같은 값이 %d개 이하인 가장 긴 구간", k), values, start, length)
			return
		}
	}
}
