package main

import (
	"cmp"
	"math"
	"slices"

	"github.com/algonote/algonote/kit"
)

// Each of these fits a phone.
var gallery = []struct {
	name string
	step int // to look at
	draw func(*kit.Frame)
}{
	{"dijkstra-5", 6, func(f *kit.Frame) { dijkstra(f, "stxyz", textbook, true) }},
	{"dijkstra-5-placed", 6, func(f *kit.Frame) {
		g := dijkstra(f, "stxyz", textbook, true)
		for i, at := range [][2]int{{0, 2}, {3, 0}, {7, 0}, {3, 4}, {7, 4}} {
			g.Place("stxyz"[i], at[0], at[1])
		}
	}},
	{"dijkstra-8", 9, func(f *kit.Frame) { dijkstra(f, "ABCDEFGH", sixteen, false) }},
	{"dijkstra-8-directed", 9, func(f *kit.Frame) { dijkstra(f, "ABCDEFGH", sixteen, true) }},
	{"complete-6", 0, func(f *kit.Frame) {
		f.Graph("완전 그래프", kit.Span(1, 6), complete(6, 2))
		f.Graph("가중치가 있는 완전 그래프", kit.Span(1, 6), complete(6, 3))
	}},
	{"parallel", 0, func(f *kit.Frame) {
		g := f.Graph("나란한 간선과 고리", []string{"서울특별시", "대전", "부산"}, [][]any{
			{"서울특별시", "대전", 2}, {"서울특별시", "대전", 15}, {"대전", "서울특별시", 3}, {"대전", "부산", 120}, {"부산", "부산", 1}, {"부산", "서울특별시", 7},
		})
		g.Directed()
		g.Edge("서울특별시", "대전", 2).Paint(kit.Blue)
		g.Edge("서울특별시", "대전", 15).Paint(kit.Gray)
	}},
	{"trees", 0, func(f *kit.Frame) {
		edges := [][2]int{{1, 6}, {6, 3}, {3, 5}, {4, 1}, {2, 4}, {4, 7}, {4, 8}}
		f.Graph("루트가 없을 때", kit.Span(1, 8), edges)
		f.Graph("루트가 1일 때", kit.Span(1, 8), edges).Root(1)
	}},
	{"heap", 2, heap},
	{"search-tree", 8, searchTree},
	{"stack-queue-map", 5, containers},
	{"intervals", 3, meetings},
	{"robot", 5, robot},
}

type edge struct {
	from, to rune
	weight   int
}

var (
	textbook = []edge{{'s', 't', 10}, {'s', 'y', 5}, {'t', 'x', 1}, {'t', 'y', 2}, {'y', 't', 3}, {'y', 'x', 9}, {'y', 'z', 2}, {'x', 'z', 4}, {'z', 'x', 6}, {'z', 's', 7}}
	sixteen  = []edge{
		{'A', 'B', 5}, {'A', 'E', 9}, {'A', 'H', 8}, {'B', 'C', 12}, {'B', 'D', 15}, {'B', 'H', 4}, {'C', 'D', 3}, {'C', 'G', 11},
		{'D', 'G', 9}, {'E', 'F', 4}, {'E', 'G', 20}, {'E', 'H', 5}, {'F', 'C', 1}, {'F', 'G', 13}, {'H', 'F', 6}, {'H', 'C', 7},
	}
)

func dijkstra(f *kit.Frame, nodes string, edges []edge, isDirected bool) *kit.Graph {
	g, waiting, distances := f.Graph("최단 거리", nodes, edges), []rune(nodes), map[rune]int{}
	ways := slices.Clone(edges)
	if isDirected {
		g.Directed()
	} else {
		for _, e := range edges {
			ways = append(ways, edge{e.to, e.from, e.weight})
		}
	}
	for _, node := range waiting[1:] {
		distances[node] = math.MaxInt
	}
	for _, node := range waiting {
		g.Label(node, distances[node])
	}
	last := map[rune]edge{}
	for len(waiting) > 0 {
		node := slices.MinFunc(waiting, func(a, b rune) int { return cmp.Compare(distances[a], distances[b]) })
		waiting = slices.DeleteFunc(waiting, func(other rune) bool { return other == node })
		if g.Paint(node, kit.Blue); last[node].weight > 0 {
			g.PaintEdge(last[node].from, node, kit.Blue)
		}
		kit.Step("%c의 거리가 정해집니다.", node)
		for _, e := range ways {
			if e.from == node && distances[node] < distances[e.to]-e.weight {
				distances[e.to], last[e.to] = distances[node]+e.weight, e
				g.Write(e.to, distances[e.to])
				g.Edge(node, e.to).Mark()
				kit.Step("%c에서 %c로 가면 더 가깝습니다.", node, e.to)
			}
		}
	}
	return g
}

func complete(n, parts int) (edges [][]int) {
	for a := 1; a <= n; a++ {
		for b := a + 1; b <= n; b++ {
			edges = append(edges, []int{a, b, a*b%17 + 1}[:parts])
		}
	}
	return edges
}

func heap(f *kit.Frame) {
	a := []int{2, 5, 7, 9, 12, 8, 20, 31, 14, 15, 40, 11, 10, 25}
	view := f.Heap("최소 힙", &a)
	a = append(a, 3)
	kit.Step("끝에 넣습니다.")
	for i := len(a) - 1; i > 0 && a[i] < a[(i-1)/2]; i = (i - 1) / 2 {
		a[i], a[(i-1)/2] = a[(i-1)/2], a[i]
		view.Mark(i, (i-1)/2)
		kit.Step("부모와 바꿉니다.")
	}
}

func searchTree(f *kit.Frame) {
	type node struct {
		key         int
		left, right *node
	}
	var root *node
	view := kit.BinaryTree(f, "이진 탐색 트리", &root, func(n *node) (any, *node, *node) { return n.key, n.left, n.right })
	for _, key := range []int{50, 30, 70, 40, 35, 80, 60, 90} {
		at := &root
		for *at != nil {
			if key < (*at).key {
				at = &(*at).left
			} else {
				at = &(*at).right
			}
		}
		*at = &node{key: key}
		view.Mark(*at)
		kit.Step("%d을 넣습니다.", key)
	}
}

func containers(f *kit.Frame) {
	var stack []rune
	queue, counts := []rune("({[(((]}"), map[rune]int{}
	pile, _, counted := f.StackOf("스택", &stack), f.Queue("큐", &queue), f.Map("글자마다 나온 횟수", counts)
	for len(queue) > 0 {
		stack, queue = append(stack, queue[0]), queue[1:]
		counts[stack[len(stack)-1]]++
		pile.Mark(len(stack) - 1)
		counted.Mark(stack[len(stack)-1])
		kit.Step("큐에서 꺼내 스택에 넣습니다.")
	}
}

func meetings(f *kit.Frame) {
	all := [][2]int{{1, 4}, {3, 5}, {0, 6}, {5, 7}, {3, 8}, {8, 8}, {8, 11}, {2, 13}, {12, 14}}
	view, free := f.Intervals("회의", all), 0
	for i, meeting := range all {
		if view.Paint(i, kit.Gray); meeting[0] >= free {
			free = meeting[1]
			view.Paint(i, kit.Green)
		}
		view.Mark(i)
		view.Point("끝", free)
		kit.Step("%d번 회의를 살핍니다.", i)
	}
}

func robot(f *kit.Frame) {
	room := [][]int{{1, 1, 1, 1, 1, 1}, {1, 0, 0, 0, 0, 1}, {1, 0, 1, 0, 0, 1}, {1, 0, 0, 0, 0, 1}, {1, 1, 1, 1, 1, 1}}
	row, column, direction := 3, 1, 0
	f.Grid("방", room, kit.Look{Name: "빈칸"}, kit.Look{Name: "벽", Colour: kit.Dark}, kit.Look{Name: "청소함", Colour: kit.Green}).
		Piece("로봇", &row, &column).Facing(&direction)
	for range 9 {
		if r, c := row+[]int{-1, 0, 1, 0}[direction], column+[]int{0, 1, 0, -1}[direction]; room[r][c] == 1 {
			direction = (direction + 1) % 4
		} else {
			room[row][column], row, column = 2, r, c
		}
		kit.Step("앞이 벽이면 돌고, 아니면 나아갑니다.")
	}
}
