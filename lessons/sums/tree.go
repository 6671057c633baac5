package sums

import (
	"strings"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

var Tree = parts.Figure{Name: "sums-tree", Title: "같은 칸을 몇 번이나 다시 구할까", Draw: showTree}

func showTree(f *kit.Frame) {
	inner := parts.Inner(f)
	rule, n := readSums(f, 1, 11)
	remember := parts.Key(f, "memo").Switch("메모이제이션", false)
	var work algo.Work
	top := parts.Record(f, func(observe algo.Observer) {
		var err error
		_, work, err = algo.SumsRecursive(rule, n, remember, observe)
		parts.Check(f, err)
	})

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
			graph.Cells = append(graph.Cells, plot.Cell{Row: call.Args[0], Column: call.Args[1] - 1, Name: name, Text: call.Result.Text})
		}
		if depth > 1 {
			arrows = append(arrows, [2]int{index[cellName(call.Parent.Args[0], call.Parent.Args[1])], index[name]})
		}
	})
	inner.Table = figure.Table{{"호출 수", "서로 다른 칸"}, {figure.Commas(work.Calls), figure.Commas(len(index))}}
	if remember {
		f.Caption("답을 기억하면 호출은 %d번입니다. %d칸을 한 번씩만 계산하고, 나머지 %d번은 꺼내 씁니다.", work.Calls, work.Cells, work.Calls-work.Cells)
		inner.Add(figure.Panel{Title: "동그라미는 칸의 값, 화살표는 호출", Chart: graph.Graph(arrows)})
		return
	}
	f.Caption("호출은 %d번인데 서로 다른 칸은 %d개뿐입니다. ▲는 이미 구한 칸을 또 구하는 호출입니다.", work.Calls, len(index))
	tree := trace.Tree{MarksRepeats: true, Describe: func(call *trace.Call) (label, note string) {
		name := cellName(call.Args[0], call.Args[1])
		return strings.TrimPrefix(name, "DP"), name + " = " + call.Result.Text
	}}
	inner.Add(tree.Whole("호출 트리: 노드는 DP의 [행][N]", top))
}
