package dfsbfs

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// The figures of a graph that the reader types.
var (
	Lists         = lesson.Figure{Name: "graph-lists", Title: "그래프와 인접 리스트", Draw: drawLists}
	DepthPlayer   = lesson.Figure{Name: "dfs-player", Title: "깊이 우선 탐색", Draw: playDepthFirst}
	BreadthPlayer = lesson.Figure{Name: "bfs-player", Title: "너비 우선 탐색", Draw: playBreadthFirst}
)

type graph struct {
	n     int
	edges [][]int
	lists [][]int // sorted, by node
}

func spaced(values []int) string { return strings.Trim(fmt.Sprint(values), "[]") }

func askForGraph(f *kit.Frame) graph {
	ends := f.Ints("간선 (노드 둘씩)", 1, 3, 1, 2, 2, 4, 2, 5, 4, 6, 5, 6, 3, 7)
	if len(ends)%2 == 1 || slices.Min(ends) < 1 || slices.Max(ends) > mostDrawnNodes {
		f.Refuse("간선마다 노드 번호를 둘씩 적으세요. 번호는 1부터 %d까지입니다.", mostDrawnNodes)
	}
	g := graph{n: slices.Max(ends), edges: slices.Collect(slices.Chunk(ends, 2))}
	g.lists = make([][]int, g.n+1)
	for _, e := range distinct(g.edges) {
		if e[0] == e[1] {
			f.Refuse("간선은 서로 다른 두 노드를 이어야 합니다. 양 끝이 모두 %d번인 간선이 있습니다.", e[0])
		}
		g.lists[e[0]], g.lists[e[1]] = append(g.lists[e[0]], e[1]), append(g.lists[e[1]], e[0])
	}
	for _, list := range g.lists {
		slices.Sort(list)
	}
	return g
}

func (g graph) add(f *kit.Frame, title string) *kit.Graph {
	return f.Graph(title, kit.Span(1, g.n), distinct(g.edges))
}

func drawLists(f *kit.Frame) {
	g := askForGraph(f)
	node := f.Int("노드", 2, 1, g.n)
	view := g.add(f, "그래프")
	view.Paint(node, kit.Blue)
	for _, other := range g.lists[node] {
		view.Paint(other, kit.Orange)
		view.PaintEdge(node, other, kit.Orange)
	}
	var lines []string
	for i, list := range g.lists[1:] {
		lines = append(lines, fmt.Sprintf("graph[%d] = %v", i+1, list))
	}
	f.List("인접 리스트", lines)
	f.Caption("%d번 노드의 이웃은 %d개입니다. 간선은 %d개이고 리스트의 길이를 모두 더하면 %d입니다.",
		node, len(g.lists[node]), len(distinct(g.edges)), len(slices.Concat(g.lists...)))
}

func playDepthFirst(f *kit.Frame) {
	g := askForGraph(f)
	start := f.Int("시작 노드", 1, 1, g.n)
	whole, _, _ := algo.VisitOrders(g.n, start, g.edges) // askForGraph has checked them
	view := g.add(f, "파랑은 스택에 있는 노드, 회색은 끝난 노드")
	f.Stack()
	lesson.Code(f, "1260", "dfs")

	var order []int
	var dfs func(node int)
	dfs = func(node int) {
		defer kit.Call("dfs", node)()
		order = append(order, node)
		view.Paint(node, kit.Blue)
		view.Label(node, fmt.Sprint(len(order), "번째"))
		view.Mark(node)
		if turn := len(order); (turn == 4 || turn == 5) && turn < len(whole) {
			kit.Step("%d번 노드를 방문합니다. 다음에 방문할 노드는 몇 번일까요?", node).At("들어오면서 표시합니다").Ask(whole[turn])
		} else {
			kit.Step("%d번 노드를 방문합니다. 지금까지의 순서: %s", node, spaced(order)).At("들어오면서 표시합니다")
		}
		for _, other := range g.lists[node] {
			if !slices.Contains(order, other) {
				view.PaintEdge(node, other, kit.Blue)
				dfs(other)
				view.Mark(node)
				kit.Step("%d번 노드에는 새 이웃이 더 없습니다. %d번 노드로 돌아와 남은 이웃을 살핍니다.", other, node).At("새 이웃으로 곧바로 들어갑니다")
			}
		}
		view.Paint(node, kit.Gray)
	}
	dfs(start)
	f.Caption("DFS의 방문 순서: %s", spaced(order))
}

func playBreadthFirst(f *kit.Frame) {
	g := askForGraph(f)
	start := f.Int("시작 노드", 1, 1, g.n)
	view := g.add(f, "파랑은 큐에 있는 노드, 회색은 꺼낸 노드")
	var queue, order []int
	waiting := f.Array("큐 (왼쪽이 앞)", &queue)
	lesson.Code(f, "1260", "bfs")

	distances := map[int]int{}
	push := func(node, distance int) {
		distances[node], queue = distance, append(queue, node)
		view.Paint(node, kit.Blue)
		view.Write(node, fmt.Sprint("거리 ", distance))
		waiting.Mark(len(queue) - 1)
	}
	push(start, 0)
	kit.Step("%d번 노드에 표시하고 큐에 넣습니다.", start).At("시작 노드를 넣습니다")
	for len(queue) > 0 {
		node := queue[0]
		queue, order = queue[1:], append(order, node)
		view.Paint(node, kit.Gray)
		view.Mark(node)
		fresh := slices.DeleteFunc(slices.Clone(g.lists[node]), func(other int) bool {
			_, marked := distances[other]
			return marked
		})
		if after := slices.Concat(queue, fresh); (len(order) == 2 || len(order) == 5) && len(after) > 0 {
			kit.Step("%d번 노드를 꺼냅니다. 그 이웃을 다 살핀 뒤의 큐를 앞에서부터 적어 보세요.", node).At("맨 앞을 꺼냅니다").Ask(spaced(after))
		} else {
			kit.Step("%d번 노드를 꺼냅니다. 지금까지의 순서: %s", node, spaced(order)).At("맨 앞을 꺼냅니다")
		}
		for _, other := range fresh {
			push(other, distances[node]+1)
			view.PaintEdge(node, other, kit.Blue)
			kit.Step("%d번의 새 이웃인 %d번 노드에 표시하고 큐의 뒤에 넣습니다.", node, other).At("넣으면서 표시합니다")
		}
	}
	f.Caption("BFS의 방문 순서: %s", spaced(order))
}
