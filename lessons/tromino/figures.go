package tromino

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
	p14601 "github.com/algonote/algonote/problems/14601"
)

type floor struct {
	frame   *kit.Frame
	k, x, y int
}

func readFloor(f *kit.Frame, maxK int) floor {
	inner := parts.Inner(f)
	parts.TakePaste(f, p14601.Definition().Problem(), "k", "x", "y")
	k := parts.Key(f, "k").Int("크기 k", 3, 1, maxK)
	defer inner.SecondRow()()
	side := 1 << k
	x, y := inner.Number("x", "구멍 x", 1, side, 1), inner.Number("y", "y", 1, side, 1)
	if index, picked := inner.Menu("preset", "예시", "모퉁이", "한가운데", "가장자리"); picked {
		x, y = [...]int{1, side / 2, side}[index], [...]int{1, side / 2, side / 2}[index]
	}
	if rng := parts.RandomControls(f); rng != nil {
		x, y = 1+rng.IntN(side), 1+rng.IntN(side)
	}
	parts.PasteBox(f, "3\n2 6")
	if cell, _, touched := inner.Cell("hole", side, side); touched {
		x, y = cell[1]+1, side-cell[0]
	}
	inner.Set("x", x)
	inner.Set("y", y)
	return floor{f, k, x, y}
}

func (p floor) run(observe algo.Observer) [][]int {
	tiling, _, err := algo.TrominoTaught(p.k, p.x, p.y, observe)
	parts.Check(p.frame, err)
	return tiling
}

// A tiling is a solved floor with the call that placed each tile.
type tiling struct {
	cells    [][]int
	root     *trace.Call
	placedBy []*trace.Call // by tile number
}

func (p floor) solve() tiling {
	var cells [][]int
	root := parts.Record(p.frame, func(observe algo.Observer) { cells = p.run(observe) })
	return tilingOf(cells, root)
}

func tilingOf(cells [][]int, root *trace.Call) tiling {
	t := tiling{cells, root, []*trace.Call{nil}}
	root.Walk(func(call *trace.Call, _ int) { t.placedBy = append(t.placedBy, call) })
	return t
}

func coverRegion(call *trace.Call) scene.Square {
	return scene.Square{Top: call.Args[0], Left: call.Args[1], Side: call.Args[2]}
}

func (t tiling) depth(tile int) int {
	return bits.Len(uint(len(t.cells)/coverRegion(t.placedBy[tile]).Side)) - 1
}

// draw shows the tiles that laid accepts, coloured by their depth in the recursion.
func (t tiling) draw(laid func(tile int) bool) scene.Grid {
	cells := grid.Of(len(t.cells), len(t.cells), func(r, c int) int {
		if tile := t.cells[r][c]; tile == -1 || laid == nil || laid(tile) {
			return tile
		}
		return 0
	})
	drawn := drawFloor(cells, func(tile int) figure.Colour { return figure.Hue(t.depth(tile) + 1).Soft() })
	drawn.Touchable("click", "hole", "칸을 누르면 구멍이 옮겨 갑니다. 키보드: 화살표, Enter")
	return drawn
}

// markProblems outlines the calls' regions and rings the cell that each takes for its hole.
func markProblems(drawn scene.Grid, calls []*trace.Call) {
	for _, call := range calls {
		region, hole := drawn.Box(coverRegion(call)), drawn.Box(scene.Square{Top: call.Args[3], Left: call.Args[4], Side: 1})
		region.Stroke, region.Line, region.Dashed = figure.Blue, min(3, float64(region.W)/24), true
		hole.Stroke, hole.Line, hole.Round = figure.Blue, min(3, float64(hole.W)/8), hole.W/2
		drawn.Add(region, hole)
	}
}

func (t tiling) table() figure.Table {
	levels := t.root.Levels()
	return plot.XY{X: "깊이", Labels: plot.Range(0, len(levels)-1), Series: []plot.Series{plot.Ints("타일 수", levels...)}}.Table()
}

func describeCover(call *trace.Call) (label, note string) {
	region := coverRegion(call)
	return fmt.Sprintf("타일 %d", call.Act[0]), fmt.Sprintf("%d행 %d열에서 시작하는 %d×%d 영역", region.Top, region.Left, region.Side, region.Side)
}

func writeCover(call *trace.Call) string {
	a := call.Args
	return fmt.Sprintf("cover(%d, %d, %d, {%d, %d})", a[0], a[1], a[2], a[3], a[4])
}

var Tiling = parts.Figure{Name: "tromino-tiling", Title: "구멍이 어디에 있어도 덮입니다", Draw: showTiling}

func showTiling(f *kit.Frame) {
	p := readFloor(f, 7)
	t := p.solve()
	parts.Inner(f).Table = t.table()
	f.Caption("구멍이 (%d, %d)에 있는 %d×%d 바닥을 타일 %s개로 덮었습니다. 재귀의 같은 깊이에서 놓인 타일은 색이 같습니다.",
		p.x, p.y, len(t.cells), len(t.cells), figure.Commas(len(t.placedBy)-1))
	parts.Inner(f).Add(figure.Panel{Scene: t.draw(nil).Scene})
}

var Split = parts.Figure{Name: "tromino-split", Title: "가운데 타일이 작은 문제 넷을 만듭니다", Draw: showSplit}

func showSplit(f *kit.Frame) {
	p := readFloor(f, 5)
	level := parts.Key(f, "level").Int("나눈 횟수", 1, 1, p.k)
	t := p.solve()
	var problems [2][]*trace.Call
	t.root.Walk(func(call *trace.Call, depth int) {
		if after := depth - level + 1; after == 0 || after == 1 {
			problems[after] = append(problems[after], call)
		}
	})
	side := len(t.cells) >> level
	titles := []string{
		fmt.Sprintf("전: %d×%d 문제 %d개", 2*side, 2*side, len(problems[0])),
		fmt.Sprintf("후: %d×%d 문제 %d개", side, side, len(problems[1])),
	}
	f.Caption("가운데에 타일 %d개를 놓으면 구멍(동그라미)이 하나씩 있는 %d×%d 문제(점선) %d개가 남습니다.", len(problems[0]), side, side, len(problems[1]))
	if level == p.k {
		titles[1] = "후: 완성"
		f.Caption("2×2 문제 %d개는 저마다 타일 하나로 끝납니다.", len(problems[0]))
	}
	for after, title := range titles {
		drawn := t.draw(func(tile int) bool { return t.depth(tile) < level-1+after })
		markProblems(drawn, problems[after])
		parts.Inner(f).Add(figure.Panel{Title: title, Scene: drawn.Scene})
	}
	parts.Inner(f).Table = t.table()
}

var Player = parts.Figure{Name: "tromino-player", Title: "트로미노의 재귀 따라가기", Draw: showPlayer}

func showPlayer(f *kit.Frame) {
	p := readFloor(f, 6)
	var cells [][]int
	parts.Script[int]{
		Run: func(observe algo.Observer) { cells = p.run(observe) },
		Place: func(step algo.Step, call *trace.Call) string {
			switch route := call.Route(); {
			case step.Event == algo.Act:
				return "가운데 타일을 놓습니다."
			case len(route) > 0:
				return [...]string{"왼쪽 위", "오른쪽 위", "왼쪽 아래", "오른쪽 아래"}[route[len(route)-1]]
			}
			return "hole 한 칸만 남기고 영역을 덮습니다."
		},
		Ask: func(step algo.Step, call *trace.Call) any {
			if step.Event == algo.Call && slices.Equal(call.Route(), []int{1}) {
				return call.Args[3:]
			}
			return nil
		},
		Follow: func(laid *int, step algo.Step, _ bool) {
			if step.Event == algo.Act {
				*laid++
			}
		},
	}.Play(f, func(t parts.Played, laid int) { drawStep(f, tilingOf(cells, t.Root), t, laid) })
}

func drawStep(f *kit.Frame, solved tiling, t parts.Played, laid int) {
	drawn := solved.draw(func(tile int) bool { return tile <= laid })
	switch {
	case t.Step == 0:
		f.Caption("구멍만 있는 빈 바닥입니다. 재생이나 다음을 눌러 보세요.")
	case t.IsAsking:
		drawn.Outline(coverRegion(t.Call), figure.Blue, true)
		f.Caption("점선 안의 영역은 어느 칸을 구멍으로 받을까요? 바닥의 왼쪽 위 칸을 0행 0열로 하여, 행과 열을 빈칸으로 띄어 적어 보세요.")
	case t.Last.Event == algo.Call:
		markProblems(drawn, []*trace.Call{t.Call})
		side := coverRegion(t.Call).Side
		f.Caption("점선 안의 %d×%d 영역을 맡았고, 동그라미 친 칸을 구멍으로 봅니다.", side, side)
	case len(t.Call.Children) > 0:
		markProblems(drawn, t.Call.Children)
		f.Caption("%d번 타일을 가운데에 놓자 네 부분에 구멍(동그라미)이 하나씩 생겼습니다.", laid)
	default:
		drawn.Outline(coverRegion(t.Call), figure.Orange, false)
		f.Caption("2×2 영역이므로 %d번 타일 하나로 끝납니다.", laid)
	}
	parts.Inner(f).Table = solved.table()
	parts.Inner(f).Add(figure.Panel{Title: fmt.Sprintf("놓은 타일 %s개", figure.Commas(laid)), Scene: drawn.Scene})
	t.Show(describeCover, writeCover, "14601", "cover")
}

var Tree = parts.Figure{Name: "tromino-tree", Title: "트로미노의 호출 트리", Draw: showTree}

func showTree(f *kit.Frame) {
	t := readFloor(f, 6).solve()
	parts.Inner(f).Add(figure.Panel{Span: figure.Third, Scene: t.draw(nil).Scene})
	calls := parts.DrawTree(f, t.root, describeCover)
	f.Caption("호출마다 타일을 하나씩, 모두 %s개 놓습니다. 그중 %s개는 가장 깊은 호출에서 놓입니다.", figure.Commas(calls), figure.Commas(slices.Max(t.root.Levels())))
}

var Calls = parts.Figure{Name: "tromino-calls", Title: "바닥의 크기에 따른 호출 수", Draw: showCalls}

func showCalls(f *kit.Frame) {
	k := parts.Key(f, "k").Int("크기 k", 7, 1, 9)
	var calls, cells []int
	for i := 1; i <= k; i++ {
		_, work, err := algo.TrominoTaught(i, 1, 1, nil)
		parts.Check(f, err)
		calls, cells = append(calls, work.Calls), append(cells, work.Cells)
	}
	f.Lines("", "k", kit.Span(1, k)).Unit("횟수").Log(parts.LogSwitch(f, true)).Add("호출 수", calls).Add("채운 칸 수", cells)
	f.Caption("k = %d에서 호출 %s번이 %s칸을 채웁니다.", k, figure.Commas(calls[k-1]), figure.Commas(cells[k-1]))
}
