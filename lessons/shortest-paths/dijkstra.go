package shortestpaths

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const (
	inf        = 1_000_000_000
	edgesLabel = "간선 (출발 도착 가중치)"
)

// readGraph draws a graph in which the nearest node is seldom the next by number.
func readGraph(f *kit.Frame, title string) (n int, edges [][]int, view *kit.Graph) {
	f.More()
	n, edges = lesson.Edges(f, edgesLabel, "1 2 7, 1 4 2, 4 2 3, 2 5 1, 4 3 9, 4 5 8, 5 3 2, 5 6 7, 3 6 1", 8)
	view = f.Graph(title, kit.Span(1, n), edges)
	view.Directed()
	for i, at := range [][2]int{{0, 1}, {1, 0}, {3, 2}, {1, 2}, {3, 0}, {4, 1}, {1, 4}, {3, 4}}[:n] {
		view.Place(i+1, at[0], at[1])
		view.Label(i+1, inf)
	}
	view.Label(1, 0)
	return n, edges, view
}

func onlyTheSource(n, source int) []int {
	dist := slices.Repeat([]int{inf}, n+1)
	dist[source] = 0
	return dist
}

// Game relaxes the edges of whichever node the reader presses.
var Game = lesson.Figure{Name: "shortest-game", Title: "어느 정점부터 누를까", Draw: func(f *kit.Frame) {
	const mostPresses, side = 200, 52
	pressed, restarts := f.State("누른 정점", ""), f.Button("처음부터")
	n, edges, view := readGraph(f, "정점의 번호와 지금까지 찾은 거리")
	if restarts || f.Changed(edgesLabel) {
		pressed = ""
	}
	cell, _, clicked := f.Clicked("정점", 1, n)
	if clicked {
		pressed += fmt.Sprint(cell[1] + 1)
	}
	if len(pressed) > mostPresses || strings.Trim(pressed, "12345678"[:n]) != "" {
		f.Refuse("누른 정점의 기록을 읽을 수 없습니다. 「처음부터」를 누르세요.")
	}

	dist, hasNews, counted, remark := onlyTheSource(n, 1), map[int]bool{1: true}, "", "1번 정점의 거리만 알고 있습니다."
	var lowered []int // by the last press that counted
	for _, digit := range pressed {
		u := int(digit - '0')
		if !hasNews[u] {
			continue
		}
		delete(hasNews, u)
		counted += string(digit)
		lowered = nil
		for _, e := range edges {
			if v := e[1]; e[0] == u && dist[u]+e[2] < dist[v] {
				dist[v], hasNews[v], lowered = dist[u]+e[2], true, append(lowered, v)
			}
		}
		remark = fmt.Sprintf("%d번을 눌러 이웃 %d개의 거리를 줄였습니다.", u, len(lowered))
	}
	for _, v := range lowered {
		view.Edge(counted[len(counted)-1:], v).Mark()
	}
	f.Set("누른 정점", counted)

	buttons, reached := &kit.Scene{Label: "누를 정점", Width: side * n, Height: side}, 0
	for u := 1; u <= n; u++ {
		var colour kit.Colour
		if dist[u] < inf {
			colour, reached = map[bool]kit.Colour{true: kit.Orange, false: kit.Green}[hasNews[u]], reached+1
		}
		view.Label(u, dist[u])
		view.Paint(u, colour)
		button := kit.Shape{X: side*(u-1) + 4, Y: 4, W: side - 8, H: side - 8, Round: 8, Text: fmt.Sprint(u), Fill: colour, Stroke: kit.Hairline}
		if hasNews[u] {
			button.Stroke, button.Line = kit.Ink, 2
		}
		buttons.Add(button)
	}
	buttons.OnClick("정점", "테두리가 굵은 주황색 번호를 누르세요.", 1, n)
	f.Scene("누른 순서: "+cmp.Or(strings.Join(strings.Split(counted, ""), " "), "아직 없음"), buttons)
	switch {
	case len(hasNews) > 0:
		f.Caption("%s 이웃에게 새 거리를 알려야 하는 정점이 %d개 남았습니다.", remark, len(hasNews))
	case len(counted) == reached:
		f.Caption("%d번 만에 끝냈습니다. 어느 정점도 두 번 누르지 않았습니다!", len(counted))
	default:
		f.Caption("거리는 모두 맞습니다. %d번 눌렀는데, %d번 만에 끝내는 순서도 있습니다.", len(counted), reached)
	}
}}

type arrival struct{ distance, node int }

func (a arrival) String() string { return fmt.Sprintf("(%d, %d)", a.distance, a.node) }

func (a arrival) compare(b arrival) int { return cmp.Or(a.distance-b.distance, a.node-b.node) }

// Dijkstra follows the model solutions. Its heap is kept sorted, to be read at a glance.
var Dijkstra = lesson.Figure{Name: "shortest-dijkstra", Title: "가장 가까운 정점부터 확정하기", Draw: func(f *kit.Frame) {
	n, edges, view := readGraph(f, "초록은 확정한 정점, 굵은 간선은 지금의 최단 경로")
	dist, from, waiting := onlyTheSource(n, 1), make([]int, n+1), []arrival{{0, 1}}
	f.Queue("힙의 (거리, 정점), 꺼낼 순서대로", &waiting)
	lesson.Code(f, "1753", "dijkstra")
	view.Paint(1, kit.Orange)
	kit.Step("출발점의 거리는 0이고, 나머지는 아직 모르므로 ∞입니다.").At("출발")
	var settled []int
	for hasAsked := false; len(waiting) > 0; {
		d, u := waiting[0].distance, waiting[0].node
		waiting = waiting[1:]
		if view.Mark(u); d > dist[u] {
			kit.Step("꺼낸 것은 (%d, %d)인데 %[2]d번의 거리는 이미 %d입니다. 낡은 기록이므로 버립니다.", d, u, dist[u]).At("넣은 뒤에 더 짧은 경로를 찾았으면 건너뜁니다")
			continue
		}
		settled = append(settled, u)
		view.Paint(u, kit.Green)
		kit.Step("힙에서 가장 가까운 %d번을 꺼내 확정합니다. 거리는 %d입니다.", u, d).At("꺼내기")
		for _, e := range edges {
			v, w := e[1], e[2]
			if e[0] != u {
				continue
			}
			if view.Edge(u, v).Mark(); d+w >= dist[v] {
				kit.Step("%d → %d: %d + %d = %d입니다. 적어 둔 %d보다 짧지 않습니다.", u, v, d, w, d+w, dist[v]).At("완화")
				continue
			}
			if from[v] > 0 {
				if !hasAsked {
					hasAsked = true
					view.Write(v, d+w)
					kit.Step("%d번에 적어 둔 거리는 %d입니다. 간선 %d → %[1]d의 완화가 끝나면 얼마가 될까요?", v, dist[v], u).At("완화").Ask(d + w)
					view.Edge(u, v).Mark()
				}
				view.PaintEdge(from[v], v, "")
			}
			dist[v], from[v] = d+w, u
			waiting = slices.SortedFunc(slices.Values(append(slices.Clone(waiting), arrival{d + w, v})), arrival.compare)
			view.Write(v, d+w)
			view.Paint(v, kit.Orange)
			view.PaintEdge(u, v, kit.Blue)
			kit.Step("%d → %d: %d + %d = %d입니다. 더 짧으므로 고쳐 적고 힙에 넣습니다.", u, v, d, w, d+w).At("완화")
		}
	}
	var distances []int
	for _, u := range settled {
		distances = append(distances, dist[u])
	}
	f.Caption("확정한 순서는 %v, 그 거리는 %v입니다.", settled, distances)
}}
