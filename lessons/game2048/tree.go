package game2048

import (
	"fmt"
	"slices"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/kit"
)

// wholeTreeMoves is the deepest tree that is drawn with all its nodes.
const wholeTreeMoves = 5

var prunings = []struct {
	flag        algo.Pruning
	name, label string
}{
	{algo.SkipUnchanged, "unchanged", "그대로인 이동 생략"},
	{algo.SkipSeen, "seen", "본 판 생략"},
	{algo.BoundDoubling, "doubling", "두 배 상한"},
	{algo.BoundTiles, "tiles", "타일 개수 상한"},
}

func boardNode(p path, board [][]int) *plot.Node {
	label := "처음"
	if p != "" {
		label = p.move(len(p) - 1).String()
	}
	return &plot.Node{Label: fmt.Sprint(label, " ", largest(board)), Detail: figure.Detail{Board: exponents(board)}}
}

// A searchTree is what one real search visited and left out.
type searchTree struct {
	nodes    map[path]*plot.Node
	levels   []int
	cuts     map[algo.Pruning]int
	best     int
	shortest path // the first of the shortest paths to best
	work     algo.Work
}

func searchGame(f *kit.Frame, board [][]int, moves int, prune algo.Pruning) searchTree {
	t := searchTree{nodes: map[path]*plot.Node{}, levels: make([]int, moves+1), cuts: map[algo.Pruning]int{}}
	var here path
	attach := func(p path, board [][]int) *plot.Node {
		node := boardNode(p, board)
		if t.nodes[p] = node; p != "" {
			parent := t.nodes[p[:len(p)-1]]
			parent.Children = append(parent.Children, node)
		}
		return node
	}
	_, work, err := algo.Game2048Pruned(board, moves, prune, patient(f, func(step algo.Step) bool {
		switch step.Event {
		case algo.Call:
			here = pathOf(step.Args)
			attach(here, step.Grid)
			t.levels[len(here)]++
			if tile := largest(step.Grid); tile > t.best || tile == t.best && len(here) < len(t.shortest) {
				t.best, t.shortest = tile, here
			}
		case algo.Return:
			here = here[:max(0, len(here)-1)]
		case algo.Act:
			node, reason := t.nodes[here], algo.Pruning(step.Args[0])
			if step.Name == "skip" {
				node = attach(here.then(algo.Direction(step.Args[1])), step.Grid)
			}
			node.Style = plot.Cut
			for _, pruning := range prunings {
				if pruning.flag == reason {
					node.Note = pruning.label
				}
			}
			t.cuts[reason]++
		}
		return true
	}))
	parts.Check(f, err)
	t.work = work
	markPath(t.nodes, t.shortest)
	return t
}

func markPath(nodes map[path]*plot.Node, p path) {
	for i := range len(p) {
		nodes[p[:i]].Style = plot.OnPath
	}
	nodes[p].Style = plot.Current
}

func describeBest(moves, best int, p path) string {
	if p == "" {
		return fmt.Sprintf("%d번 안에 만들 수 있는 가장 큰 타일은 %d입니다. 처음 판에서 더 커지지 않습니다.", moves, best)
	}
	return fmt.Sprintf("%d번 안에 만들 수 있는 가장 큰 타일은 %d입니다. 굵은 길(%s)이 그 방법 하나입니다.", moves, best, p.arrows())
}

var Tree = parts.Figure{Name: "2048-tree", Title: "2048의 탐색 트리", Draw: showTree}

func showTree(f *kit.Frame) {
	inner := parts.Inner(f)
	moves := movesSlider(f, 20)
	board := readBoard(f)
	inner.Add(editableBoard(board))
	if moves > wholeTreeMoves {
		drawDeepTree(f, board, moves)
		return
	}
	unfolded := parts.Key(f, "unfolded").Switch("모두 펼치기", false)
	t := searchGame(f, board, moves, 0)
	for p, node := range t.nodes {
		node.Folded = !unfolded && p != "" && (p == t.shortest || !strings.HasPrefix(string(t.shortest), string(p)))
	}
	f.Caption("%s 노드는 모두 %s개입니다.", describeBest(moves, t.best, t.shortest), figure.Commas(t.work.Calls))
	inner.Table = plot.XY{X: "깊이", Labels: plot.Range(0, moves), Series: []plot.Series{plot.Ints("노드 수", t.levels...)}}.Table()
	inner.Add(figure.Panel{Title: "방향과 가장 큰 타일. 가리키면 판이 보이고, 누르면 펼쳐집니다", Chart: plot.Tree(t.nodes[""], "")})
}

// growTree builds only the nodes that the reader can see. A node's key is its
// path after a slash, so that the root has one too.
func growTree(f *kit.Frame, board [][]int, isOpen func(path) bool) (nodes map[path]*plot.Node, boards map[path][][]int) {
	nodes, boards = map[path]*plot.Node{}, map[path][][]int{}
	var grow func(p path, board [][]int) *plot.Node
	grow = func(p path, board [][]int) *plot.Node {
		node := boardNode(p, board)
		node.Key, nodes[p], boards[p] = "/"+string(p), node, board
		for dir := algo.Left; dir <= algo.Up && isOpen(p); dir++ {
			node.Children = append(node.Children, grow(p.then(dir), slide(f, board, dir)))
		}
		return node
	}
	grow("", board)
	return nodes, boards
}

func drawDeepTree(f *kit.Frame, board [][]int, moves int) {
	inner := parts.Inner(f)
	const mostOpened = 60
	opened := strings.Fields(inner.Param("opened", ""))
	if key, clicked := inner.Event("node"); clicked && slices.Contains(opened, key) {
		opened = slices.DeleteFunc(opened, func(other string) bool { return strings.HasPrefix(other, key) })
	} else if clicked {
		opened = append(opened, key)
	} else if !inner.Changed("") {
		opened = nil
	}
	if len(opened) > mostOpened {
		f.Refuse("노드는 한 번에 %d개까지 펼칠 수 있습니다. 펼친 노드를 눌러 접으세요.", mostOpened)
	}
	inner.Set("opened", strings.Join(opened, " "))

	play := bestPlay(f, board, moves)
	best := pathOf(play.Moves)
	nodes, _ := growTree(f, board, func(p path) bool {
		onBest := p != best && strings.HasPrefix(string(best), string(p))
		return len(p) < moves && (p == "" || onBest || slices.Contains(opened, "/"+string(p)))
	})
	markPath(nodes, best)
	f.Caption("%s", describeBest(moves, play.Best, best))
	inner.Table = boardTable(board)
	inner.Add(figure.Panel{Title: "트리가 깊어서, 누르는 노드만 하나씩 펼칩니다", Chart: plot.Tree(nodes[""], "node")})
}

var Pruning = parts.Figure{Name: "2048-pruning", Title: "가지를 치면 트리가 줄어듭니다", Draw: showPruning}

func showPruning(f *kit.Frame) {
	inner := parts.Inner(f)
	var prune algo.Pruning
	for _, pruning := range prunings {
		if parts.Key(f, pruning.name).Switch(pruning.label, false) {
			prune |= pruning.flag
		}
	}
	f.More()
	moves := movesSlider(f, wholeTreeMoves)
	board := readBoard(f)
	t := searchGame(f, board, moves, prune)
	unpruned, whole, err := algo.Game2048Pruned(board, moves, 0, nil)
	parts.Check(f, err)

	f.Caption("노드 %s개 가운데 %s개만 방문하고 판을 %s번 밀었습니다. %s",
		figure.Commas(whole.Calls), figure.Commas(t.work.Calls), figure.Commas(t.work.Moves), compareAnswers("그대로", unpruned.Best, t.best))
	inner.Table = figure.Table{{"가지치기", "자른 횟수"}}
	for _, pruning := range prunings {
		inner.Table = append(inner.Table, []string{pruning.label, figure.Commas(t.cuts[pruning.flag])})
	}
	inner.Add(editableBoard(board), figure.Panel{Title: "▲는 잘라 낸 곳, 굵은 길은 최선. 가리키면 판과 이유가 보입니다", Chart: plot.Tree(t.nodes[""], "")})
}
