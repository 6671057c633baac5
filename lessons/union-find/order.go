package unionfind

import (
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Order follows the model solutions, on a graph that may have a cycle.
var Order = lesson.Figure{Name: "union-order", Title: "기다릴 것이 없는 정점부터 세우기", Draw: func(f *kit.Frame) {
	n, edges := lesson.Edges(f, "간선 (앞 뒤)", "4 2, 2 1, 4 1, 3 1, 1 6, 3 5, 5 6", 8)
	view := f.Graph("정점의 번호와 남은 진입 차수", kit.Span(1, n), edges)
	view.Directed()
	var queue, order []int
	f.Queue("큐", &queue)
	f.Array("세운 줄", &order)
	lesson.Code(f, "2252", "lineUp")
	indegree := make([]int, n+1)
	for _, e := range edges {
		indegree[e[1]]++
	}
	for v := 1; v <= n; v++ {
		if view.Label(v, indegree[v]); indegree[v] == 0 {
			queue = append(queue, v)
			view.Paint(v, kit.Blue)
		}
	}
	kit.Step("진입 차수가 0인 정점을 모두 큐에 넣습니다.").At("시작할 정점")
	for len(queue) > 0 {
		u := queue[0]
		queue, order = queue[1:], append(order, u)
		view.Paint(u, kit.Green)
		view.Mark(u)
		kit.Step("%d번을 꺼내 줄에 세웁니다.", u).At("꺼내기")
		for _, e := range edges {
			if e[0] != u {
				continue
			}
			v := e[1]
			indegree[v]--
			view.PaintEdge(u, v, kit.Gray)
			if view.Write(v, indegree[v]); indegree[v] > 0 {
				kit.Step("%d → %d 간선을 지웁니다. %[2]d번은 아직 %d명을 기다립니다.", u, v, indegree[v]).At("간선 지우기")
				continue
			}
			queue = append(queue, v)
			view.Paint(v, kit.Blue)
			kit.Step("%d → %d 간선을 지웁니다. %[2]d번은 더 기다릴 사람이 없으므로 큐에 넣습니다.", u, v).At("간선 지우기")
		}
	}
	stuck := slices.DeleteFunc(kit.Span(1, n), func(v int) bool { return indegree[v] == 0 })
	for _, v := range stuck {
		view.Paint(v, kit.Red)
	}
	if len(stuck) > 0 {
		f.Caption("큐가 비었는데 서지 못한 정점이 있습니다: %v. 사이클에 속하거나 사이클을 기다리는 정점입니다.", stuck)
	} else {
		f.Caption("모두 섰습니다. 순서는 %v입니다.", order)
	}
}}
