package unionfind

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

const edgesLabel = "간선 (정점 정점 가중치)"

// readConnected draws a connected graph with at most one edge between two nodes.
func readConnected(f *kit.Frame, title string) (n int, edges [][]int, view *kit.Graph) {
	f.More()
	n, edges = lesson.Edges(f, edgesLabel, "1 2 4, 2 3 8, 1 4 1, 2 4 3, 2 5 7, 4 5 9, 3 6 2, 3 5 5, 5 6 6", 6)
	for i, e := range edges {
		if slices.ContainsFunc(edges[:i], func(other []int) bool { return other[0] == e[1] && other[1] == e[0] }) {
			f.Refuse("간선: %d번과 %d번을 잇는 간선이 둘입니다.", e[0], e[1])
		}
	}
	if len(withoutCycles(n, edges)) < n-1 {
		f.Refuse("간선: 1번부터 %d번까지의 정점이 모두 연결되어야 합니다.", n)
	}
	view = f.Graph(title, kit.Span(1, n), edges)
	for i := range n {
		view.Place(i+1, i%3, i/3)
	}
	return n, edges, view
}

// withoutCycles keeps each edge that closes no cycle with those kept before it.
func withoutCycles(n int, edges [][]int) [][]int {
	s := newForest(n+1, true, true)
	return slices.DeleteFunc(slices.Clone(edges), func(e []int) bool { return !s.unite(e[0], e[1]) })
}

func byWeight(edges [][]int) [][]int {
	return slices.SortedStableFunc(slices.Values(edges), func(a, b []int) int { return a[2] - b[2] })
}

func weightOf(edges [][]int) (total int) {
	for _, e := range edges {
		total += e[2]
	}
	return total
}

func nameOf(e []int) string { return fmt.Sprintf("%d–%d", e[0], e[1]) }

func has(edges [][]int, e []int) bool {
	return slices.ContainsFunc(edges, func(other []int) bool { return slices.Equal(other, e) })
}

// exchange returns the lightest edge that can take the place of a heavier one of a
// spanning tree, and the heaviest of those. It returns nil if there is none.
func exchange(n int, edges, tree [][]int) (in, out []int) {
	tree = byWeight(tree)
	for _, in := range byWeight(edges) {
		for i, out := range slices.Backward(tree) {
			if in[2] < out[2] && len(withoutCycles(n, slices.Concat(tree[:i], tree[i+1:], [][]int{in}))) == n-1 {
				return in, out
			}
		}
	}
	return nil, nil
}

// Exchange shows, on the reader's own tree, the swap of two edges that makes it lighter.
var Exchange = lesson.Figure{Name: "union-exchange", Title: "간선 하나 넣고 하나 빼기", Draw: func(f *kit.Frame) {
	const columns, width, height = 3, 104, 44
	swaps := f.Button("맞바꾸기")
	n, edges, view := readConnected(f, "굵은 간선이 고른 간선입니다")
	// The state has a bit for each edge, and starts as a tree that takes no notice of weights.
	bitOf := func(e []int) int {
		return 1 << slices.IndexFunc(edges, func(other []int) bool { return slices.Equal(other, e) })
	}
	first := 0
	for _, e := range withoutCycles(n, edges) {
		first |= bitOf(e)
	}
	chosen, err := strconv.Atoi(f.State("고른 간선", fmt.Sprint(first)))
	if err != nil || f.Changed(edgesLabel) {
		chosen = first
	}
	rows := (len(edges) + columns - 1) / columns
	if cell, _, ok := f.Clicked("고르기", rows, columns); ok {
		chosen ^= 1 << (cell[0]*columns + cell[1])
	}
	var tree [][]int
	var in, out []int
	look := func() {
		tree, in, out = slices.DeleteFunc(slices.Clone(edges), func(e []int) bool { return chosen&bitOf(e) == 0 }), nil, nil
		if len(tree) == n-1 && len(withoutCycles(n, tree)) == n-1 {
			in, out = exchange(n, edges, tree)
		}
	}
	if look(); swaps && in != nil {
		chosen ^= bitOf(in) | bitOf(out)
		look()
	}
	f.Set("고른 간선", chosen&(1<<len(edges)-1))

	chips := &kit.Scene{Label: "간선의 목록", Width: columns * width, Height: rows * height}
	for i, e := range edges {
		chip := kit.Shape{X: i%columns*width + 3, Y: i/columns*height + 3, W: width - 6, H: height - 6, Round: 8, Stroke: kit.Hairline, Text: fmt.Sprintf("%s (%d)", nameOf(e), e[2])}
		if has(tree, e) {
			chip.Fill, chip.Text = map[bool]kit.Colour{true: kit.Red, false: kit.Blue}[slices.Equal(e, out)], "✓ "+chip.Text
			view.PaintEdge(e[0], e[1], chip.Fill)
		} else if slices.Equal(e, in) {
			chip.Fill = kit.Orange
			view.Edge(e[0], e[1]).Mark()
		}
		chips.Add(chip)
	}
	chips.OnClick("고르기", "간선을 눌러 넣거나 빼세요.", rows, columns)
	f.Scene("간선 (가중치)", chips)
	switch kept := len(withoutCycles(n, tree)); {
	case kept < len(tree):
		f.Caption("고른 간선에 사이클이 있습니다. 사이클에서 간선 하나를 빼도 연결은 끊기지 않습니다.")
	case kept < n-1:
		f.Caption("정점이 %d개의 집합으로 나뉘어 있습니다. 간선을 더 고르세요.", n-kept)
	case in != nil:
		f.Caption("합이 %d인 신장 트리입니다. 주황색 간선 %s의 가중치는 %d이고, 이것을 넣어 생기는 사이클에서 가중치가 %d인 빨간 간선을 뺄 수 있습니다.", weightOf(tree), nameOf(in), in[2], out[2])
	default:
		f.Caption("합이 %d인 신장 트리입니다. 어느 간선을 맞바꾸어도 더 가벼워지지 않습니다!", weightOf(tree))
	}
}}

// Kruskal writes under each node the root of its set.
var Kruskal = lesson.Figure{Name: "union-kruskal", Title: "가벼운 간선부터, 사이클은 건너뛰기", Draw: func(f *kit.Frame) {
	n, edges, view := readConnected(f, "정점의 번호와 그 집합의 대표")
	s, sorted := newForest(n+1, true, true), byWeight(edges)
	var weights []int
	for _, e := range sorted {
		weights = append(weights, e[2])
	}
	list := f.Array("정렬한 가중치", weights)
	lesson.Code(f, "1197", "kruskal")
	showSets := func() {
		for v := 1; v <= n; v++ {
			root := s.find(v)
			if view.Label(v, root); s.size[root] > 1 {
				view.Paint(v, []kit.Colour{kit.Blue, kit.Green, kit.Purple, kit.Orange, kit.Red, kit.Sky}[root-1])
			}
		}
	}
	showSets()
	kit.Step("간선을 가중치 순서로 정렬합니다. 정점은 모두 서로 다른 집합에 있습니다.").At("정렬")
	total := 0
	for i, e := range sorted {
		list.Mark(i)
		if view.Edge(e[0], e[1]).Mark(); !s.unite(e[0], e[1]) {
			list.Paint(i, kit.Gray)
			view.PaintEdge(e[0], e[1], kit.Gray)
			kit.Step("%s: 양 끝의 대표가 같습니다. 고르면 사이클이 생기므로 건너뜁니다.", nameOf(e)).At("다른 집합인가")
			continue
		}
		total += e[2]
		list.Paint(i, kit.Blue)
		view.PaintEdge(e[0], e[1], kit.Blue)
		showSets()
		kit.Step("%s: 서로 다른 두 집합을 잇습니다. 고르고 합칩니다. 가중치의 합은 %d입니다.", nameOf(e), total).At("고르기")
	}
	f.Caption("간선 %d개를 골랐고 가중치의 합은 %d입니다.", n-1, total)
}}
