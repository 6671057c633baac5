package trees

import (
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const mostNodes = 12

type branch struct{ to, weight int }

// A tree has the branches of each of the nodes from 1.
type tree [][]branch

// treeOf takes edges of two nodes and perhaps a weight.
func treeOf(edges [][]int) tree {
	t := make(tree, len(edges)+2)
	for _, e := range edges {
		weight := append(e[2:len(e):len(e)], 1)[0]
		t[e[0]], t[e[1]] = append(t[e[0]], branch{e[1], weight}), append(t[e[1]], branch{e[0], weight})
	}
	return t
}

func readTree(f *kit.Frame, label, example string) (n int, edges [][]int) {
	n, edges = lesson.Edges(f, label, example, mostNodes)
	var ends [][2]int
	for _, e := range edges {
		ends = append(ends, [2]int(e))
	}
	if len(edges) != n-1 {
		f.Refuse("노드가 %d개인 트리의 간선은 %d개인데 %d개를 적었습니다.", n, n-1, len(edges))
	}
	if _, err := algo.Parents(ends); err != nil {
		f.Refuse("사이클이 있어서 트리가 아닙니다.")
	}
	return n, edges
}

func readPlainTree(f *kit.Frame) (n int, edges [][]int) {
	return readTree(f, "간선", "2 5, 4 1, 5 4, 1 6, 5 3, 6 7, 4 8")
}

// hang searches breadth first from root, whose parent is 0, and counts the branches that it looks at.
func (t tree) hang(root int) (order, parent, depth []int) {
	order, parent, depth = []int{root}, make([]int, len(t)), make([]int, len(t))
	for i := 0; i < len(order); i++ {
		u := order[i]
		kit.Count(len(t[u]))
		for _, b := range t[u] {
			if b.to != parent[u] {
				order, parent[b.to], depth[b.to] = append(order, b.to), u, depth[u]+b.weight
			}
		}
	}
	return order, parent, depth
}

func (t tree) height(root int) int {
	_, _, depth := t.hang(root)
	return slices.Max(depth)
}

// Hang redraws the same edges under another root.
var Hang = lesson.Figure{Name: "tree-hang", Title: "어느 노드를 잡고 들어 올릴까", Draw: func(f *kit.Frame) {
	end := f.More()
	n, edges := readPlainTree(f)
	end()
	root, t := f.Int("루트", min(2, n), 1, n), treeOf(edges)
	order, parent, depth := t.hang(root)
	view := f.Graph("파랑은 루트, 초록은 리프", kit.Span(1, n), edges)
	view.Root(root)
	size, rows := make([]int, n+1), make([][]any, n)
	for _, u := range slices.Backward(order) {
		if size[u]++; size[u] == 1 {
			view.Paint(u, kit.Green)
		}
		size[parent[u]] += size[u]
		rows[u-1] = []any{parent[u], depth[u], size[u]}
	}
	view.Paint(root, kit.Blue)
	rows[root-1][0] = "–"
	table := f.Grid("노드마다의 값", rows)
	table.Rows(kit.Span(1, n))
	table.Columns([]string{"부모", "깊이", "크기"})

	lowest := t.height(slices.MinFunc(order, func(a, b int) int { return t.height(a) - t.height(b) }))
	if height := slices.Max(depth); height == lowest {
		f.Caption("%d번이 루트이면 높이는 %d입니다. 이보다 낮게 만들 수는 없습니다!", root, height)
	} else {
		f.Caption("%d번이 루트이면 높이는 %d입니다. 높이가 %d인 루트도 있습니다.", root, height, lowest)
	}
}}

// Parents follows the model solutions, and stops at the way back up too.
var Parents = lesson.Figure{Name: "tree-parents", Title: "처음 발견한 쪽이 부모", Draw: func(f *kit.Frame) {
	f.More()
	n, edges := readPlainTree(f)
	t, parent, queue := treeOf(edges), make([]int, n+1), []int{1}
	view := f.Graph("노드의 번호와 parent", kit.Span(1, n), edges)
	view.Root(1)
	f.Queue("큐", &queue)
	lesson.Code(f, "11725", "findParents")
	for v := 2; v <= n; v++ {
		view.Label(v, 0)
	}
	parent[1] = 1
	view.Write(1, 1)
	view.Paint(1, kit.Orange)
	kit.Step("parent가 0이면 아직 발견하지 못한 노드입니다. 루트에는 자기 번호를 적어 둡니다.").At("루트로 되돌아오지 않도록 표시해 둡니다")
	var order []int
	for len(queue) > 0 {
		u := queue[0]
		queue, order = queue[1:], append(order, u)
		view.Mark(u)
		if view.Paint(u, kit.Green); u == 1 {
			kit.Step("루트를 꺼냅니다. 루트의 이웃은 모두 자식입니다.").At("꺼내기")
		} else {
			kit.Step("%d번을 꺼냅니다. 이웃 %d개 중 이미 발견한 것은 부모인 %d번뿐입니다.", u, len(t[u]), parent[u]).At("꺼내기")
		}
		for _, b := range t[u] {
			if v := b.to; parent[v] == 0 {
				parent[v], queue = u, append(queue, v)
				view.Write(v, u)
				view.Paint(v, kit.Orange)
				view.PaintEdge(u, v, kit.Blue)
				kit.Step("%d번을 처음 발견했습니다. 부모는 %d번입니다.", v, u).At("부모 적기")
			}
		}
	}
	f.Caption("꺼낸 순서는 %v입니다. 부모는 언제나 자식보다 앞에 있습니다.", order)
}}
