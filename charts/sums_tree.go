package charts

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/plot"
	"github.com/algonote/algonote/internal/trace"
)

// SumsTree shows the calls of the plain recursion for n up to 11, and with
// memoisation the graph that they become.
func SumsTree(rule algo.Rule, n int) { show(sumsTree, "rule", int(rule), "n", n) }

var sumsTree = figure.Register("sums-tree", func(f *figure.Frame) {
	rule, n := readSums(f, 1, 11)
	remember := f.Toggle("memo", "메모이제이션")
	var work algo.Work
	top := trace.Record(func(observe algo.Observer) {
		var err error
		_, work, err = algo.SumsRecursive(rule, n, remember, observe)
		check(f, err)
	}).Top

	graph := plot.Matrix{X: "N", Columns: plot.Range(1, n), Rows: rowLabels(rule)}
	index, times := map[string]int{}, map[string]int{}
	var arrows [][2]int
	top.Walk(func(call *trace.Call, depth int) {
		if depth == 0 {
			return
		}
		name := cellName(call.Args[0], call.Args[1])
		if times[name]++; times[name] == 1 {
			index[name] = len(graph.Cells)
			graph.Cells = append(graph.Cells, plot.Cell{Row: call.Args[0], Column: call.Args[1] - 1, Name: name, Text: strconv.Itoa(call.Result[0])})
		}
		if depth > 1 {
			arrows = append(arrows, [2]int{index[cellName(call.Parent.Args[0], call.Parent.Args[1])], index[name]})
		}
	})
	f.Title = "같은 칸을 몇 번이나 다시 구할까"
	f.Table = figure.Table{{"호출 수", "서로 다른 칸"}, {figure.Commas(work.Calls), figure.Commas(len(index))}}
	if remember {
		f.Caption = fmt.Sprintf("답을 기억하면 호출은 %d번입니다. %d칸을 한 번씩만 계산하고, 나머지 %d번은 꺼내 씁니다.", work.Calls, work.Cells, work.Calls-work.Cells)
		f.Add(figure.Panel{Title: "동그라미는 칸의 값, 화살표는 호출", Chart: graph.Graph(arrows)})
		return
	}
	f.Caption = fmt.Sprintf("호출은 %d번인데 서로 다른 칸은 %d개뿐입니다. ▲는 이미 구한 칸을 또 구하는 호출입니다.", work.Calls, len(index))
	f.Add(figure.Panel{Title: "호출 트리: 마디는 DP의 [줄][N]", Chart: plot.Tree(repeatTree(top, times, map[string]bool{}), "")})
})

// repeatTree marks each call of a cell that an earlier call has computed.
func repeatTree(call *trace.Call, times map[string]int, seen map[string]bool) *plot.Node {
	node := &plot.Node{Label: "답"}
	if call.Parent != nil {
		name := cellName(call.Args[0], call.Args[1])
		node.Label = strings.TrimPrefix(name, "DP")
		node.Note = fmt.Sprintf("%s = %d, 모두 %d번 불림", name, call.Result[0], times[name])
	}
	if seen[node.Label] {
		node.Style = plot.Cut
	}
	seen[node.Label] = true
	for _, child := range call.Children {
		node.Children = append(node.Children, repeatTree(child, times, seen))
	}
	return node
}
