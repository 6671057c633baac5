package unionfind

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostDrawnNodes, mostDrawnEdges = 12, 24

// drawMerges shows the merges before the first question that the reader got wrong.
func drawMerges(f *kit.Frame, n int, operations [][3]int, want, got string) {
	if n > mostDrawnNodes || len(operations) > mostDrawnEdges {
		return
	}
	right, mine := strings.Fields(want), strings.Fields(got)
	var merges [][]int
	for _, o := range operations {
		switch {
		case o[0] == 0:
			merges = append(merges, o[1:])
		case len(mine) > 0 && mine[0] == right[0]:
			right, mine = right[1:], mine[1:]
		default:
			view := f.Graph(fmt.Sprintf("%d번과 %d번을 묻기 전까지 합친 쌍", o[1], o[2]), kit.Span(0, n), merges)
			view.Paint(o[1], kit.Orange)
			view.Paint(o[2], kit.Orange)
			return
		}
	}
}

func drawSpanningTree(f *kit.Frame, n int, edges [][3]int) {
	if n > mostDrawnNodes || len(edges) > mostDrawnEdges {
		return
	}
	view := f.Graph("최소 신장 트리 하나", kit.Span(1, n), edges)
	for _, e := range withoutCycles(n, byWeight(lesson.Slices(edges))) {
		view.Edge(e[0], e[1], e[2]).Paint(kit.Green)
	}
}

func drawOrder(f *kit.Frame, n int, pairs [][2]int, _, got string) {
	if n > mostDrawnNodes || len(pairs) > mostDrawnEdges {
		return
	}
	view := f.Graph("조건: 내 줄이 어긴 것은 빨강", kit.Span(1, n), pairs)
	view.Directed()
	mine, _ := lesson.Numbers(got, n)
	for _, pair := range pairs {
		if behind := slices.Index(mine, pair[1]); behind >= 0 && slices.Index(mine, pair[0]) > behind {
			view.PaintEdge(pair[0], pair[1], kit.Red)
		}
	}
}

func drawSchedule(f *kit.Frame, times []int, rules [][2]int, goal int) {
	if len(times) > mostDrawnNodes || len(rules) > mostDrawnEdges {
		return
	}
	view := f.Graph("건물의 번호와 짓는 시각", kit.Span(1, len(times)), rules)
	view.Directed()
	view.Paint(goal, kit.Green)
	for i, time := range times {
		finish, err := algo.EarliestFinish(times, rules, i+1)
		f.Check(err)
		view.Label(i+1, fmt.Sprintf("%d–%d", finish-time, finish))
	}
}
