package game2048

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// wholeTreeMoves is the deepest tree that is drawn with all its nodes.
const wholeTreeMoves = 5

func boardNode(p path, tiles [][]int) *kit.Node {
	label := "처음"
	if p != "" {
		label = p.move(len(p) - 1).String()
	}
	return &kit.Node{Label: fmt.Sprint(label, " ", largest(tiles)), Tiles: tiles}
}

// A searchTree is what one real search visited and left out.
type searchTree struct {
	tally
	nodes    map[path]*kit.Node
	levels   []int
	cuts     map[pruning]int
	shortest path // the first of the shortest paths to the best tile
}

func searchGame(f *kit.Frame, tiles [][]int, moves int, prune pruning) searchTree {
	t := searchTree{nodes: map[path]*kit.Node{}, levels: make([]int, moves+1), cuts: map[pruning]int{}}
	best := 0
	t.tally = searchTiles(f, tiles, moves, prune, func(at path, tiles [][]int, cut pruning) {
		node := boardNode(at, tiles)
		if t.nodes[at] = node; at != "" {
			parent := t.nodes[at[:len(at)-1]]
			parent.Children = append(parent.Children, node)
		}
		for _, pruning := range prunings {
			if pruning.flag == cut {
				node.Cut, node.Note = true, pruning.label
			}
		}
		if t.cuts[cut]++; cut == skipUnchanged || cut == skipSeen {
			return
		}
		t.levels[len(at)]++
		if tile := largest(tiles); tile > best || tile == best && len(at) < len(t.shortest) {
			best, t.shortest = tile, at
		}
	})
	markPath(t.nodes, t.shortest)
	return t
}

func markPath(nodes map[path]*kit.Node, p path) {
	for i := range len(p) {
		nodes[p[:i]].OnPath = true
	}
	nodes[p].Marked = true
}

func describeBest(moves, best int, p path) string {
	if p == "" {
		return fmt.Sprintf("%d번 안에 만들 수 있는 가장 큰 타일은 %d입니다. 처음 판에서 더 커지지 않습니다.", moves, best)
	}
	return fmt.Sprintf("%d번 안에 만들 수 있는 가장 큰 타일은 %d입니다. 굵은 길(%s)이 그 방법 하나입니다.", moves, best, p.arrows())
}

var Tree = lesson.Figure{Name: "2048-tree", Title: "2048의 탐색 트리", Draw: showTree}

func showTree(f *kit.Frame) {
	moves := movesSlider(f, 20)
	tiles := readBoard(f)
	addStart(f, tiles)
	if moves > wholeTreeMoves {
		drawDeepTree(f, tiles, moves)
		return
	}
	unfolded := f.Switch("모두 펼치기", false)
	t := searchGame(f, tiles, moves, 0)
	for p, node := range t.nodes {
		node.Folded = !unfolded && p != "" && (p == t.shortest || !strings.HasPrefix(string(t.shortest), string(p)))
	}
	f.Caption("%s 노드는 모두 %s개입니다.", describeBest(moves, t.best, t.shortest), kit.Commas(t.calls))
	f.Tabulate("깊이", "노드 수")
	for depth, nodes := range t.levels {
		f.Tabulate(depth, nodes)
	}
	f.Tree("방향과 가장 큰 타일. 가리키면 판이 보이고, 누르면 펼쳐집니다", t.nodes[""])
}

// growTree builds only the nodes that the reader can see. A node's key is its
// path after a slash, so that the root has one too.
func growTree(f *kit.Frame, tiles [][]int, isOpen func(path) bool) (nodes map[path]*kit.Node, boards map[path][][]int) {
	nodes, boards = map[path]*kit.Node{}, map[path][][]int{}
	var grow func(p path, tiles [][]int) *kit.Node
	grow = func(p path, tiles [][]int) *kit.Node {
		node := boardNode(p, tiles)
		node.Key, nodes[p], boards[p] = "/"+string(p), node, tiles
		for dir := algo.Left; dir <= algo.Up && isOpen(p); dir++ {
			node.Children = append(node.Children, grow(p.then(dir), slide(f, tiles, dir)))
		}
		return node
	}
	grow("", tiles)
	return nodes, boards
}

func drawDeepTree(f *kit.Frame, tiles [][]int, moves int) {
	const mostOpened = 60
	opened := strings.Fields(f.State("펼친 노드", ""))
	if key, clicked := f.Event("노드"); clicked && slices.Contains(opened, key) {
		opened = slices.DeleteFunc(opened, func(other string) bool { return strings.HasPrefix(other, key) })
	} else if clicked {
		opened = append(opened, key)
	} else if f.Changed() {
		opened = nil
	}
	if len(opened) > mostOpened {
		f.Refuse("노드는 한 번에 %d개까지 펼칠 수 있습니다. 펼친 노드를 눌러 접으세요.", mostOpened)
	}
	f.Set("펼친 노드", strings.Join(opened, " "))

	play := bestPlay(f, tiles, moves)
	best := pathOf(play.Moves)
	nodes, _ := growTree(f, tiles, func(p path) bool {
		onBest := p != best && strings.HasPrefix(string(best), string(p))
		return len(p) < moves && (p == "" || onBest || slices.Contains(opened, "/"+string(p)))
	})
	markPath(nodes, best)
	f.Caption("%s", describeBest(moves, play.Best, best))
	tabulate(f, tiles)
	f.Tree("트리가 깊어서, 누르는 노드만 하나씩 펼칩니다", nodes[""]).OnClick("노드")
}

var Pruning = lesson.Figure{Name: "2048-pruning", Title: "가지를 치면 트리가 줄어듭니다", Draw: showPruning}

func showPruning(f *kit.Frame) {
	var prune pruning
	for _, pruning := range prunings {
		if f.Switch(pruning.label, false) {
			prune |= pruning.flag
		}
	}
	f.More()
	moves := movesSlider(f, wholeTreeMoves)
	tiles := readBoard(f)
	t := searchGame(f, tiles, moves, prune)
	whole := searchTiles(f, tiles, moves, 0, nil)

	f.Caption("노드 %s개 가운데 %s개만 방문하고 판을 %s번 밀었습니다. %s",
		kit.Commas(whole.calls), kit.Commas(t.calls), kit.Commas(t.slides), compareAnswers("그대로", whole.best, t.best))
	f.Tabulate("가지치기", "자른 횟수")
	for _, pruning := range prunings {
		f.Tabulate(pruning.label, t.cuts[pruning.flag])
	}
	addStart(f, tiles)
	f.Tree("▲는 잘라 낸 곳, 굵은 길은 최선. 가리키면 판과 이유가 보입니다", t.nodes[""])
}
