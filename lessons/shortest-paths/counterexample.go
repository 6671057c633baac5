package shortestpaths

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostDrawnNodes, mostDrawnEdges = 10, 20

// showGraph returns nil for a graph that is too large to read.
func showGraph(f *kit.Frame, title string, n int, edges [][3]int) *kit.Graph {
	if n > mostDrawnNodes || len(edges) > mostDrawnEdges {
		return nil
	}
	view := f.Graph(title, kit.Span(1, n), edges)
	view.Directed()
	return view
}

// paintPath paints the shortest path from source to goal, if there is one.
func paintPath(view *kit.Graph, n int, edges [][3]int, source, goal int, colour kit.Colour) {
	dist, from := byHeap(n, source, edges)
	for v := goal; from[v] > 0; v = from[v] {
		view.Edge(from[v], v, dist[v]-dist[from[v]]).Paint(colour)
	}
}

func drawDistances(f *kit.Frame, n, source int, edges [][3]int) {
	view := showGraph(f, fmt.Sprintf("%d번에서의 최단 경로와 거리", source), n, edges)
	if view == nil {
		return
	}
	dist, _ := byHeap(n, source, edges)
	for v := 1; v <= n; v++ {
		view.Label(v, dist[v])
		paintPath(view, n, edges, source, v, kit.Green)
	}
}

func drawTable(f *kit.Frame, n int, edges [][3]int, want, got string) {
	right, _ := lesson.Numbers(want, n*n)
	mine, _ := lesson.Numbers(got, n*n)
	for cell := range min(len(right), len(mine)) {
		if source, goal := cell/n+1, cell%n+1; right[cell] != mine[cell] {
			if view := showGraph(f, fmt.Sprintf("%d번에서 %d번까지: 정답 %d, 내 답 %d", source, goal, right[cell], mine[cell]), n, edges); view != nil {
				paintPath(view, n, edges, source, goal, kit.Green)
			}
			return
		}
	}
	showGraph(f, "버스 노선", n, edges)
}

func drawCave(f *kit.Frame, cave [][]int) {
	if len(cave) <= mostDrawnNodes {
		cross(f.Grid("가장 싼 길", cave), cave, moves, kit.Green)
	}
}

func drawRoundTrip(f *kit.Frame, n, host int, edges [][3]int) {
	if n > mostDrawnNodes {
		return
	}
	dist, err := algo.AllDistances(n, edges)
	f.Check(err)
	trip := func(v int) int { return dist[v-1][host-1] + dist[host-1][v-1] }
	guest := slices.MaxFunc(kit.Span(1, n), func(a, b int) int { return trip(a) - trip(b) })
	for i, way := range [][2]int{{guest, host}, {host, guest}} {
		title := fmt.Sprintf("%d번 사람이 %s 길: %d", guest, []string{"가는", "오는"}[i], dist[way[0]-1][way[1]-1])
		if view := showGraph(f, title, n, edges); view != nil {
			view.Paint(host, kit.Orange)
			paintPath(view, n, edges, way[0], way[1], kit.Green)
		}
	}
}
