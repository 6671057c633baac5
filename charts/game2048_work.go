package charts

import (
	"fmt"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/plot"
	"github.com/algonote/algonote/internal/scene"
)

// Game2048Depths charts the nodes at each depth, up to 8, beside the different boards among them.
func Game2048Depths(board [][]int, moves int) {
	show(gameDepths, "input", gridText(board), "moves", moves)
}

// Game2048Work charts the slides left after each improvement of the search, for up to 10 moves.
func Game2048Work(board [][]int, moves int) { show(gameWork, "input", gridText(board), "moves", moves) }

var gameDepths = figure.Register("2048-depths", func(f *figure.Frame) {
	moves, log := movesSlider(f, 8), logToggle(f, false)
	board := readBoard(f)
	nodes, different := make([]int, moves+1), make([]int, moves+1)
	seen := map[searchKey]bool{}
	_, work, err := algo.Game2048Pruned(board, moves, 0, patient(f, func(step algo.Step) bool {
		if depth := len(step.Args); step.Event == algo.Call {
			nodes[depth]++
			if key := (searchKey{scene.Exponents(step.Grid), depth}); !seen[key] {
				seen[key] = true
				different[depth]++
			}
		}
		return true
	}))
	check(f, err)
	chart := plot.XY{X: "깊이", Y: "개수", Labels: plot.Range(0, moves), Log: log, Series: []plot.Series{plot.Ints("마디", nodes...), plot.Ints("서로 다른 판", different...)}}
	f.Title, f.Table = "깊이마다 마디는 몇 개일까", chart.Table()
	f.Caption = fmt.Sprintf("마디는 모두 %s개입니다. 깊이 %d의 마디 %s개 가운데 서로 다른 판은 %s개입니다.",
		figure.Commas(work.Calls), moves, figure.Commas(nodes[moves]), figure.Commas(different[moves]))
	f.Add(editableBoard(board), figure.Panel{Chart: chart.Bars()})
})

var gameSlides memo[searchKey, plot.XY]

var gameWork = figure.Register("2048-work", func(f *figure.Frame) {
	moves, log := movesSlider(f, 10), logToggle(f, false)
	board := readBoard(f)
	chart := gameSlides.get(searchKey{gridText(board), moves}, func() plot.XY { return countSlides(f, board, moves) })
	chart.Log = log
	slides := chart.Series[0].Counts
	f.Title, f.Table = "개선할 때마다 남는 일", chart.Table()
	f.Caption = fmt.Sprintf("판을 미는 횟수가 %s번에서 %s번으로 줄어듭니다. 답은 모두 %d입니다.",
		figure.Commas(slides[0]), figure.Commas(slides[len(slides)-1]), bestPlay(f, board, moves).Best)
	f.Add(editableBoard(board), figure.Panel{Title: "위에서부터 개선을 하나씩 더합니다", Chart: chart.Rows()})
})

func countSlides(f *figure.Frame, board [][]int, moves int) plot.XY {
	chart := plot.XY{X: "방법", Y: "판을 민 횟수", Series: []plot.Series{{Name: "판을 민 횟수"}}}
	counter := func(label string) func(algo.Play, algo.Work, error) {
		return func(_ algo.Play, work algo.Work, err error) {
			check(f, err)
			chart.Labels = append(chart.Labels, label)
			chart.Series[0].Add(work.Moves)
		}
	}
	counter("매번 처음부터")(algo.Game2048Taught(board, moves, patient(f, nil)))
	counter("판을 물려주기")(algo.Game2048Pruned(board, moves, 0, patient(f, nil)))
	var prune algo.Pruning
	for _, pruning := range prunings {
		prune |= pruning.flag
		counter(pruning.label)(algo.Game2048Pruned(board, moves, prune, patient(f, nil)))
	}
	counter("algo.Game2048")(algo.Game2048Context(f.Context, board, moves, f.Progress))
	return chart
}
