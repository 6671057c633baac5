package paper

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/plot"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

var (
	paperMethods = []string{"풀이 1: 두 모서리", "풀이 2: 모서리와 크기", "합치며 올라오기"}
	paperColours = []string{"흰색", "파란색"}
)

func paperMethodChoice(f *kit.Frame) algo.PaperMethod {
	return algo.PaperMethod(parts.Key(f, "method").Choice("방법", paperMethods...))
}

func cutPaper(f *kit.Frame, sheet [][]int, method algo.PaperMethod, observe algo.Observer) (algo.Pieces, algo.Work) {
	pieces, work, err := algo.PaperTaught(sheet, method, observe)
	parts.Check(f, err)
	return pieces, work
}

func recordPaper(f *kit.Frame, sheet [][]int, method algo.PaperMethod) *trace.Call {
	return parts.Record(f, func(observe algo.Observer) { cutPaper(f, sheet, method, observe) })
}

// paperRegion reads the arguments of any method's call.
func paperRegion(args []int) scene.Square {
	if len(args) == 4 {
		return scene.Square{Top: args[0], Left: args[1], Side: args[2] - args[0]}
	}
	return scene.Square{Top: args[0], Left: args[1], Side: args[2]}
}

func describePaper(call *trace.Call) (label, note string) {
	side := paperRegion(call.Args).Side
	note = fmt.Sprintf("%d×%d 영역", side, side)
	if len(call.Children) == 0 && call.Act != nil {
		note += ", " + paperColours[call.Act[3]] + " 조각"
	}
	return call.ArgList(), note
}

func piecesTable(pieces algo.Pieces) figure.Table {
	return figure.Table{{"색", "조각 수"}, {"흰색 (0)", figure.Commas(pieces.White)}, {"파란색 (1)", figure.Commas(pieces.Gray)}}
}

// cutSheet draws a sheet with its cuts, and returns the calls in their order.
func cutSheet(f *kit.Frame, sheet [][]int, method algo.PaperMethod) (scene.Grid, []*trace.Call) {
	var calls []*trace.Call
	var cuts []scene.Square
	recordPaper(f, sheet, method).Walk(func(call *trace.Call, _ int) {
		calls = append(calls, call)
		if len(call.Children) > 0 {
			cuts = append(cuts, paperRegion(call.Args))
		}
	})
	drawn := drawSheet(sheet)
	drawn.Cut(cuts, sheetInk)
	return drawn, calls
}

var Cuts = parts.Figure{Name: "paper-cuts", Title: "종이를 칠하고 잘라 보기", Draw: showCuts}

func showCuts(f *kit.Frame) {
	sheet := readSheet(f)
	pieces, err := algo.Paper(sheet)
	parts.Check(f, err)
	drawn, _ := cutSheet(f, sheet, algo.Corners)
	parts.Inner(f).Table = piecesTable(pieces)
	f.Caption("흰색 조각 %s개, 파란색 조각 %s개로 나뉩니다. 굵은 선이 가위가 지나간 자리입니다.", figure.Commas(pieces.White), figure.Commas(pieces.Gray))
	parts.Inner(f).Add(figure.Panel{Scene: paintable(drawn)})
}

var Orders = parts.Figure{Name: "paper-orders", Title: "같은 종이, 두 가지 호출 순서", Draw: showOrders}

func showOrders(f *kit.Frame) {
	inner := parts.Inner(f)
	sheet := readSheet(f)
	inner.Table = figure.Table{{"호출 순서"}}
	var made []string
	for method, order := range []string{"위쪽 두 부분 먼저", "왼쪽 두 부분 먼저"} {
		drawn, calls := cutSheet(f, sheet, algo.PaperMethod(method))
		inner.Table[0] = append(inner.Table[0], paperMethods[method])
		for i, call := range calls {
			if len(call.Children) == 0 {
				drawn.Write(paperRegion(call.Args), strconv.Itoa(i+1), sheetInk)
			}
			if method == 0 {
				inner.Table = append(inner.Table, []string{strconv.Itoa(i + 1)})
			}
			inner.Table[i+1] = append(inner.Table[i+1], call.String())
		}
		made = append(made, figure.Commas(len(calls)))
		inner.Add(figure.Panel{Title: fmt.Sprintf("풀이 %d: %s", method+1, order), Scene: paintable(drawn)})
	}
	inner.Table = plot.Abridge(inner.Table)
	f.Caption("호출은 풀이 1이 %s번, 풀이 2가 %s번입니다. 조각에 적힌 수는 몇 번째 호출에서 세어졌는지를 뜻하고, 빠진 번호는 자르기만 한 호출입니다.", made[0], made[1])
}

var Tree = parts.Figure{Name: "paper-tree", Title: "색종이 만들기의 호출 트리", Draw: showTree}

func showTree(f *kit.Frame) {
	sheet := readSheet(f)
	method := paperMethodChoice(f)
	drawn, _ := cutSheet(f, sheet, algo.Corners)
	parts.Inner(f).Add(figure.Panel{Span: figure.Third, Scene: paintable(drawn)})
	root := recordPaper(f, sheet, method)
	calls := parts.DrawTree(f, root, describePaper)
	f.Caption("호출은 %s번이고, 스택에는 많아야 %d개가 쌓입니다. 한 노드의 자식은 넷이거나 없습니다.", figure.Commas(calls), len(root.Levels()))
}

var Calls = parts.Figure{Name: "paper-calls", Title: "종이의 크기와 무늬에 따른 일의 양", Draw: showCalls}

func showCalls(f *kit.Frame) {
	sheet := sheetInput().Read(f)
	method, log := paperMethodChoice(f), parts.LogSwitch(f, true)
	calls := f.Lines("호출 수", "한 변 N", sheetSides).Unit("호출 수").Log(log)
	cells := f.Lines("읽은 칸 수", "한 변 N", sheetSides).Unit("읽은 칸").Log(log)
	enlarged := func(side int) [][]int { return scaleSheet(sheet, side) }
	var last []string
	for kind, preset := range []parts.GridPreset{{Name: "최선: 한 색", Build: plainSheet}, {Name: "최악: 체스판", Build: checkeredSheet}, {Name: "주어진 종이를 확대", Build: enlarged}} {
		called, read := make([]any, len(sheetSides)), make([]any, len(sheetSides))
		for i, side := range sheetSides {
			if kind < 2 || side >= len(sheet) {
				_, work := cutPaper(f, preset.Build(side), method, nil)
				called[i], read[i] = work.Calls, work.Cells
			}
		}
		calls.Add(preset.Name, called)
		cells.Add(preset.Name, read)
		last = append(last, figure.Commas(called[len(called)-1]))
	}
	f.Caption("N = %d에서 호출은 한 색 종이가 %s번, 체스판이 %s번, 주어진 종이를 확대한 것이 %s번입니다.", slices.Max(sheetSides), last[0], last[1], last[2])
}

var Reads = parts.Figure{Name: "paper-reads", Title: "각 칸을 몇 번 읽을까", Draw: showReads}

func showReads(f *kit.Frame) {
	inner := parts.Inner(f)
	sheet := readSheet(f)
	drawn, _ := cutSheet(f, sheet, algo.Corners)
	inner.Add(figure.Panel{Title: "종이", Span: figure.Third, Scene: paintable(drawn)})
	inner.Table = figure.Table{{"방법", "읽은 칸", "호출 수"}}
	for method, name := range paperMethods {
		reads := plainSheet(len(sheet))
		_, work := cutPaper(f, sheet, algo.PaperMethod(method), func(step algo.Step) bool {
			region := cellsRead(step)
			for _, row := range reads[region.Top : region.Top+region.Side] {
				for c := range region.Side {
					row[region.Left+c]++
				}
			}
			return true
		})
		inner.Table = append(inner.Table, []string{name, figure.Commas(work.Cells), figure.Commas(work.Calls)})
		// The two scanning methods read the same cells, so one picture serves both.
		if title := [...]string{"풀이 1과 2", "", name}[method]; title != "" {
			title = fmt.Sprintf("%s: %s칸", title, figure.Commas(work.Cells))
			inner.Add(figure.Panel{Title: title, Span: figure.Third, Scene: drawCounts(title, reads).Scene})
		}
	}
	f.Caption("칸에 적힌 수는 그 칸을 읽은 횟수입니다. 풀이 1은 %s칸, 풀이 2는 %s칸, 합치며 올라오기는 %s칸을 읽습니다.", inner.Table[1][1], inner.Table[2][1], inner.Table[3][1])
}

// cellsRead returns the square that a step's call reads itself, which may be empty.
func cellsRead(step algo.Step) scene.Square {
	if step.Event != algo.Call || step.Name == "merge" && step.Args[2] > 1 {
		return scene.Square{}
	}
	return paperRegion(step.Args)
}
