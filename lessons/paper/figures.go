package paper

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
	"github.com/algonote/algonote/kit/lesson"
)

func methodChoice(f *kit.Frame) int {
	return f.Choice("방법", methods[corners].name, methods[cornerAndSize].name, methods[mergeUp].name)
}

// draw shows a sheet with the cuts so far.
func (t tally) draw(sheet [][]int) board.Board {
	var cuts []board.Square
	for _, v := range t.visits {
		if v.isCut {
			cuts = append(cuts, v.Square)
		}
	}
	drawn := drawSheet(sheet)
	drawn.Cut(cuts, kit.Black)
	return drawn
}

func (t tally) tabulate(f *kit.Frame) {
	f.Tabulate("색", "조각 수")
	f.Tabulate("흰색 (0)", t.counts[0])
	f.Tabulate("파란색 (1)", t.counts[1])
}

// addSmallSheet adds the cut sheet beside a larger view.
func addSmallSheet(f *kit.Frame, title string, sheet [][]int) {
	drawn := paintable(cut(f, sheet, corners).draw(sheet))
	drawn.PerRow = 3
	f.Scene(title, drawn)
}

var Cuts = lesson.Figure{Name: "paper-cuts", Title: "종이를 칠하고 잘라 보기", Draw: showCuts}

func showCuts(f *kit.Frame) {
	sheet := readSheet(f)
	c := cut(f, sheet, corners)
	c.tabulate(f)
	f.Caption("흰색 조각 %s개, 파란색 조각 %s개로 나뉩니다. 굵은 선이 가위가 지나간 자리입니다.", kit.Commas(c.counts[0]), kit.Commas(c.counts[1]))
	f.Scene("", paintable(c.draw(sheet)))
}

var Orders = lesson.Figure{Name: "paper-orders", Title: "같은 종이, 두 가지 호출 순서", Draw: showOrders}

func showOrders(f *kit.Frame) {
	sheet := readSheet(f)
	first, second := cut(f, sheet, corners), cut(f, sheet, cornerAndSize)
	for title, c := range []*cutter{first, second} {
		drawn := c.draw(sheet)
		for i, v := range c.visits {
			if !v.isCut {
				drawn.Write(v.Square, strconv.Itoa(i+1), kit.Black)
			}
		}
		f.Scene([]string{"풀이 1: 위쪽 두 부분 먼저", "풀이 2: 왼쪽 두 부분 먼저"}[title], paintable(drawn))
	}
	f.Tabulate("호출 순서", methods[corners].name, methods[cornerAndSize].name)
	for i := range first.visits {
		f.Tabulate(i+1, call{first, first.visits[i].Square}, call{second, second.visits[i].Square})
	}
	f.Caption("호출은 풀이 1이 %s번, 풀이 2가 %s번입니다. 조각에 적힌 수는 그 조각을 센 호출의 번호이고, 빠진 번호는 자르기만 한 호출입니다.",
		kit.Commas(len(first.visits)), kit.Commas(len(second.visits)))
}

var Tree = lesson.Figure{Name: "paper-tree", Title: "색종이 만들기의 호출 트리", Draw: showTree}

func showTree(f *kit.Frame) {
	sheet := readSheet(f)
	c := newCutter(sheet, methodChoice(f))
	addSmallSheet(f, "", sheet)
	f.Calls("호출 트리").Describe(c.describe).Repeats(false)
	c.run()
	cost := f.Measure(newCutter(sheet, c.method).run)
	f.Caption("호출은 %s번이고, 스택에는 최대 %d개가 쌓입니다. 한 노드의 자식은 넷이거나 없습니다.", kit.Commas(cost.Calls), cost.Depth)
}

type workKey struct {
	sheet  string
	method int
}

var workDone lesson.Memo[workKey, [2]int]

// countWork returns the calls that a method makes and the cells that it reads.
func countWork(f *kit.Frame, sheet [][]int, method int) [2]int {
	return workDone.Get(workKey{board.Text(sheet), method}, func() [2]int {
		c := cut(f, sheet, method)
		return [2]int{len(c.visits), c.read}
	})
}

var Calls = lesson.Figure{Name: "paper-calls", Title: "종이의 크기와 무늬에 따른 일의 양", Draw: showCalls}

func showCalls(f *kit.Frame) {
	sheet := sheetInput().Read(f)
	method, log := methodChoice(f), f.Switch("로그 눈금", true)
	calls := f.Lines("호출 수", "한 변 N", sheetSides).Unit("호출 수").Log(log)
	cells := f.Lines("읽은 칸 수", "한 변 N", sheetSides).Unit("읽은 칸").Log(log)
	enlarged := func(side int) [][]int { return scaleSheet(sheet, side) }
	var last []string
	for kind, preset := range []board.Preset{{Name: "최선: 한 색", Build: plainSheet}, {Name: "최악: 체스판", Build: checkeredSheet}, {Name: "주어진 종이를 확대", Build: enlarged}} {
		called, read := make([]any, len(sheetSides)), make([]any, len(sheetSides))
		for i, side := range sheetSides {
			if kind < 2 || side >= len(sheet) {
				counts := countWork(f, preset.Build(side), method)
				called[i], read[i] = counts[0], counts[1]
			}
		}
		calls.Add(preset.Name, called)
		cells.Add(preset.Name, read)
		last = append(last, kit.Commas(called[len(called)-1].(int)))
	}
	f.Caption("N = %d에서 호출은 한 색 종이가 %s번, 체스판이 %s번, 주어진 종이를 확대한 것이 %s번입니다.", slices.Max(sheetSides), last[0], last[1], last[2])
}

var Reads = lesson.Figure{Name: "paper-reads", Title: "각 칸을 몇 번 읽을까", Draw: showReads}

func showReads(f *kit.Frame) {
	sheet := readSheet(f)
	addSmallSheet(f, "종이", sheet)
	f.Tabulate("방법", "읽은 칸", "호출 수")
	var read []any
	for i, method := range methods {
		c := cut(f, sheet, i)
		f.Tabulate(method.name, c.read, len(c.visits))
		read = append(read, kit.Commas(c.read))
		// The two scanning methods read the same cells, so one picture serves both.
		if title := [...]string{"풀이 1과 2", "", method.name}[i]; title != "" {
			title = fmt.Sprintf("%s: %s칸", title, kit.Commas(c.read))
			f.Scene(title, drawCounts(title, c.reads))
		}
	}
	f.Caption("칸에 적힌 수는 그 칸을 읽은 횟수입니다. 풀이 1은 %s칸, 풀이 2는 %s칸, 합치며 올라오기는 %s칸을 읽습니다.", read...)
}
