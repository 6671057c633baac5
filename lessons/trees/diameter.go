package trees

import (
	"math/rand/v2"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// A join is the longest branch of top so far, and a new one through child.
type join struct {
	top, child int
	old, new   int   // their lengths
	path       []int // from the end of one to the end of the other
}

// joinBranches works from the leaves up, calls see with each join, and returns the longest.
func (t tree) joinBranches(see func(join)) (best join) {
	order, parent, _ := t.hang(1)
	down, next := make([]int, len(t)), make([]int, len(t))
	descend := func(u int) (path []int) {
		for ; u > 0 && len(t) <= mostDrawn+1; u = next[u] { // a path is only for drawing
			path = append(path, u)
		}
		return path
	}
	for _, u := range slices.Backward(order) {
		kit.Count(len(t[u]))
		for _, b := range t[u] {
			if b.to == parent[u] {
				continue
			}
			j := join{u, b.to, down[u], down[b.to] + b.weight, descend(u)}
			slices.Reverse(j.path)
			j.path = append(j.path, descend(b.to)...)
			if see(j); j.old+j.new > best.old+best.new {
				best = j
			}
			if j.new > down[u] {
				down[u], next[u] = j.new, b.to
			}
		}
	}
	return best
}

func paintPath(view *kit.Graph, path []int, colour kit.Colour) {
	for i := 1; i < len(path); i++ {
		view.PaintEdge(path[i-1], path[i], colour)
	}
}

// Diameter shows each path that the model solutions measure.
var Diameter = lesson.Figure{Name: "tree-diameter", Title: "꺾이는 노드마다 가지 둘 잇기", Draw: func(f *kit.Frame) {
	f.More()
	n, edges := readTree(f, "간선 (노드 노드 가중치)", "1 2 2, 1 3 3, 2 4 4, 2 5 1, 2 6 3, 4 7 3, 6 8 5")
	view := f.Graph("노드의 번호와 down", kit.Span(1, n), edges)
	view.Root(1)
	lesson.Code(f, "1967", "diameter")
	for u := 1; u <= n; u++ {
		view.Label(u, 0)
	}
	kit.Step("down은 모두 0에서 시작합니다. 리프는 내려갈 곳이 없으므로 그대로 0입니다.").At("자식부터")
	longest, hasAsked := 0, false
	best := treeOf(edges).joinBranches(func(j join) {
		bend := slices.Index(j.path, j.top)
		paintPath(view, j.path[:bend+1], kit.Blue)
		paintPath(view, j.path[bend:], kit.Orange)
		if j.old > 0 && j.new > j.old && !hasAsked {
			hasAsked = true
			view.Mark(j.top)
			kit.Step("%d번에서 파란 가지와 주황 가지를 이은 경로의 길이는 얼마일까요?", j.top).At("잇기").Ask(j.old + j.new)
		}
		longest = max(longest, j.old+j.new)
		view.Write(j.top, max(j.old, j.new))
		kit.Step("%d번에서 %d번 쪽 가지는 %d, 앞서 본 가장 긴 가지는 %d입니다. 이으면 %d이고 best는 %d입니다.", j.top, j.child, j.new, j.old, j.old+j.new, longest).At("잇기")
		paintPath(view, j.path, "")
	})
	paintPath(view, best.path, kit.Green)
	f.Caption("지름은 %d입니다. 이 경로에서 루트에 가장 가까운 노드는 %d번입니다.", longest, max(best.top, 1))
}}

// Work counts the entries of the adjacency lists that each way reads.
var Work = lesson.Figure{Name: "tree-work", Title: "지름을 구하며 간선을 본 횟수", Draw: func(f *kit.Frame) {
	most, random := f.Int("노드 수", 300, 10, 600), rand.New(rand.NewPCG(27, 0))
	var sizes []int
	for fifth := 1; fifth <= 5; fifth++ {
		sizes = append(sizes, most*fifth/5)
	}
	var edges [][]int
	for v := 2; v <= most; v++ {
		edges = append(edges, []int{1 + random.IntN(v-1), v})
	}
	f.Growth("노드가 N개인 무작위 트리", "N", sizes).Log(f.Switch("로그 눈금", true)).
		Add("노드마다 탐색", func(n int) {
			t := treeOf(edges[:n-1])
			for root := 1; root <= n; root++ {
				t.height(root)
			}
		}).
		Add("자식부터 한 번", func(n int) { treeOf(edges[:n-1]).joinBranches(func(join) {}) })
}}
