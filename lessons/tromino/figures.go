package tromino

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
	"github.com/algonote/algonote/kit/lesson"
	p14601 "github.com/algonote/algonote/problems/14601"
)

// readFloor adds the controls of a floor, and applies a click on it.
func readFloor(f *kit.Frame, maxK int) (k, x, y int) {
	lesson.TakePaste(f, p14601.Definition().Problem(), "크기 k", "구멍 x", "y")
	k = f.Int("크기 k", 3, 1, maxK)
	defer f.More()()
	side := 1 << k
	x, y = f.Number("구멍 x", 1, 1, side), f.Number("y", 1, 1, side)
	if index, picked := f.Menu("예시", "모퉁이", "한가운데", "가장자리"); picked {
		x, y = [...]int{1, side / 2, side}[index], [...]int{1, side / 2, side / 2}[index]
	}
	if rng := lesson.Random(f); rng != nil {
		x, y = 1+rng.IntN(side), 1+rng.IntN(side)
	}
	f.Area(lesson.PasteLabel, "3\n2 6")
	if cell, _, touched := f.Clicked("구멍", side, side); touched {
		x, y = cell[1]+1, side-cell[0]
	}
	f.Set("구멍 x", x)
	f.Set("y", y)
	return k, x, y
}

// WithFloor returns the figure with a floor of side 2^k and its hole for the first picture.
func WithFloor(fig lesson.Figure, k, x, y int) lesson.Figure {
	return fig.With("크기 k", k).With("구멍 x", x).With("y", y)
}

// depth is that of the call that placed a tile.
func (t *tiling) depth(tile int) int { return bits.Len(uint(len(t.cells)/t.tasks[tile-1].Side)) - 1 }

func (t *tiling) tasksAt(depth int) []task {
	return slices.DeleteFunc(slices.Clone(t.tasks), func(task task) bool { return task.Side != len(t.cells)>>depth })
}

// draw shows the tiles that isLaid accepts, or all, coloured by their depth.
func (t *tiling) draw(isLaid func(tile int) bool) board.Board {
	side := len(t.cells)
	cells := grid.Of(side, side, func(r, c int) int {
		if tile := t.cells[r][c]; tile == -1 || isLaid == nil || isLaid(tile) {
			return tile
		}
		return 0
	})
	drawn := drawFloor(cells, func(tile int) kit.Colour { return kit.Hue(t.depth(tile) + 1) })
	drawn.OnClick("구멍", "칸을 누르면 구멍이 옮겨 갑니다. 키보드: 화살표, Enter", side, side)
	return drawn
}

// markTasks outlines the regions, and rings the cell that each takes for its hole.
func markTasks(drawn board.Board, tasks ...task) {
	for _, task := range tasks {
		region, hole := drawn.Box(task.Square), drawn.Box(board.Square{Top: task.hole.row, Left: task.hole.column, Side: 1})
		region.Stroke, region.Line, region.Dashed = kit.Blue, min(3, float64(region.W)/24), true
		hole.Stroke, hole.Line, hole.Round = kit.Blue, min(3, float64(hole.W)/8), hole.W/2
		drawn.Add(region, hole)
	}
}

func (t *tiling) tabulate(f *kit.Frame) {
	f.Tabulate("깊이", "타일 수")
	for depth := 0; len(t.cells)>>depth > 1; depth++ {
		f.Tabulate(depth, len(t.tasksAt(depth)))
	}
}

// describe labels a call by the tile that it places.
func (t *tiling) describe(args []int) (label, note string) {
	region := board.Square{Top: args[0], Left: args[1], Side: args[2]}
	tile := 1 + slices.IndexFunc(t.tasks, func(task task) bool { return task.Square == region })
	return fmt.Sprint("타일 ", tile), fmt.Sprintf("%d행 %d열에서 시작하는 %d×%[3]d 영역", region.Top, region.Left, region.Side)
}

var Tiling = lesson.Figure{Name: "tromino-tiling", Title: "구멍이 어디에 있어도 덮입니다", Draw: showTiling}

func showTiling(f *kit.Frame) {
	k, x, y := readFloor(f, 7)
	t := newTiling(k, x, y)
	f.Measure(t.solve)
	t.tabulate(f)
	f.Caption("구멍이 (%d, %d)에 있는 %d×%d 바닥을 타일 %s개로 덮었습니다. 재귀의 같은 깊이에서 놓인 타일은 색이 같습니다.",
		x, y, len(t.cells), len(t.cells), kit.Commas(len(t.tasks)))
	f.Scene("", t.draw(nil).Scene)
}

var Split = lesson.Figure{Name: "tromino-split", Title: "가운데 타일이 작은 문제 넷을 만듭니다", Draw: showSplit}

func showSplit(f *kit.Frame) {
	k, x, y := readFloor(f, 5)
	level := f.Int("나눈 횟수", 1, 1, k)
	t := newTiling(k, x, y)
	f.Measure(t.solve)
	tasks, side := [2][]task{t.tasksAt(level - 1), t.tasksAt(level)}, len(t.cells)>>level
	titles := []string{
		fmt.Sprintf("전: %d×%d 문제 %d개", 2*side, 2*side, len(tasks[0])),
		fmt.Sprintf("후: %d×%d 문제 %d개", side, side, len(tasks[1])),
	}
	f.Caption("가운데에 타일 %d개를 놓으면 구멍(동그라미)이 하나씩 있는 %d×%d 문제(점선) %d개가 남습니다.", len(tasks[0]), side, side, len(tasks[1]))
	if level == k {
		titles[1] = "후: 완성"
		f.Caption("2×2 문제 %d개는 저마다 타일 하나로 끝납니다.", len(tasks[0]))
	}
	for after, title := range titles {
		drawn := t.draw(func(tile int) bool { return t.depth(tile) < level-1+after })
		markTasks(drawn, tasks[after]...)
		f.Scene(title, drawn.Scene)
	}
	t.tabulate(f)
}

var Player = lesson.Figure{Name: "tromino-player", Title: "트로미노의 재귀 따라가기", Draw: showPlayer}

func showPlayer(f *kit.Frame) {
	t := newTiling(readFloor(f, 6))
	t.isPlayer = true
	kit.Follow(f, &t.now, func(now scene, isAsking bool) {
		drawn := t.draw(func(tile int) bool { return tile <= now.laid })
		switch {
		case now.task.Side == 0:
			f.Caption("구멍만 있는 빈 바닥입니다. 재생이나 다음을 눌러 보세요.")
		case isAsking:
			drawn.Outline(now.task.Square, kit.Blue, true)
			f.Caption("점선 안의 영역은 어느 칸을 구멍으로 받을까요? 바닥의 왼쪽 위 칸을 0행 0열로 하여, 행과 열을 빈칸으로 띄어 적어 보세요.")
		case !now.isPlaced:
			markTasks(drawn, now.task)
		case now.task.Side > 2:
			quarters := now.task.quarters()
			markTasks(drawn, quarters[:]...)
		default:
			drawn.Outline(now.task.Square, kit.Orange, false)
		}
		t.tabulate(f)
		f.Scene(fmt.Sprintf("놓은 타일 %s개", kit.Commas(now.laid)), drawn.Scene)
		f.Calls("호출 트리").Fold(31).Describe(t.describe)
		lesson.Code(f, "14601", "cover")
		f.Stack()
	})
	t.solve()
}

var Tree = lesson.Figure{Name: "tromino-tree", Title: "트로미노의 호출 트리", Draw: showTree}

func showTree(f *kit.Frame) {
	k, x, y := readFloor(f, 6)
	t := newTiling(k, x, y)
	t.solve()
	drawn := t.draw(nil)
	drawn.PerRow = 3
	f.Scene("", drawn.Scene)
	f.Calls("호출 트리").Describe(t.describe).Repeats(false)
	f.Caption("호출마다 타일을 하나씩, 모두 %s개 놓습니다. 그중 %s개는 가장 깊은 호출에서 놓입니다.", kit.Commas(len(t.tasks)), kit.Commas(len(t.tasksAt(k-1))))
}

var costs lesson.Memo[int, kit.Cost]

var Calls = lesson.Figure{Name: "tromino-calls", Title: "바닥의 크기에 따른 호출 수", Draw: showCalls}

func showCalls(f *kit.Frame) {
	k := f.Int("크기 k", 7, 1, 9)
	var calls, cells []int
	for i := 1; i <= k; i++ {
		cost := costs.Get(i, func() kit.Cost { return f.Measure(newTiling(i, 1, 1).solve) })
		calls, cells = append(calls, cost.Calls), append(cells, cost.Work)
	}
	f.Lines("", "k", kit.Span(1, k)).Unit("횟수").Log(f.Switch("로그 눈금", true)).Add("호출 수", calls).Add("채운 칸 수", cells)
	f.Caption("k = %d에서 호출 %s번이 %s칸을 채웁니다.", k, kit.Commas(calls[k-1]), kit.Commas(cells[k-1]))
}
