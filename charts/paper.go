package charts

import (
	"fmt"
	"strconv"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/plot"
	"github.com/algonote/algonote/internal/scene"
	"github.com/algonote/algonote/internal/trace"
)

// PaperCuts shows a sheet that the reader paints, cut into its pieces. In every
// figure of paper, the sheet's side is a power of two up to 128.
func PaperCuts(sheet [][]int) { show(paperCuts, "input", gridText(sheet)) }

// PaperOrders numbers the pieces of a sheet in the call order of both taught methods.
func PaperOrders(sheet [][]int) { show(paperOrders, "input", gridText(sheet)) }

// PaperPlayer steps through the recursion on a sheet.
func PaperPlayer(sheet [][]int) { show(paperPlayer, "input", gridText(sheet), "step", 1) }

// PaperTree shows the call tree of a sheet.
func PaperTree(sheet [][]int) { show(paperTree, "input", gridText(sheet)) }

// PaperCalls charts calls and cells read against the side, for the best sheet,
// the worst, and the given one enlarged.
func PaperCalls(sheet [][]int) { show(paperCalls, "input", gridText(sheet)) }

// PaperReads shows how often each method reads each cell of a sheet.
func PaperReads(sheet [][]int) { show(paperReads, "input", gridText(sheet)) }

var (
	paperMethods = []string{"풀이 1: 두 모서리", "풀이 2: 모서리와 크기", "합치며 올라오기"}
	paperColours = []string{"흰색", "회색"}
)

func paperMethodChoice(f *figure.Frame) algo.PaperMethod {
	return algo.PaperMethod(f.Choice("method", "방법", paperMethods...))
}

func cutPaper(f *figure.Frame, sheet [][]int, method algo.PaperMethod, observe algo.Observer) (algo.Pieces, algo.Work) {
	pieces, work, err := algo.PaperTaught(sheet, method, observe)
	check(f, err)
	return pieces, work
}

func recordPaper(f *figure.Frame, sheet [][]int, method algo.PaperMethod) *trace.Call {
	return trace.Record(func(observe algo.Observer) { cutPaper(f, sheet, method, observe) }).Root()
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
	if len(call.Children) == 0 && call.LastAct.Name == "piece" {
		note += ", " + paperColours[call.LastAct.Args[3]] + " 조각"
	}
	return call.ArgList(), note
}

func piecesTable(pieces algo.Pieces) figure.Table {
	return figure.Table{{"색", "조각 수"}, {"흰색 (0)", figure.Commas(pieces.White)}, {"회색 (1)", figure.Commas(pieces.Gray)}}
}

// cutSheet draws a sheet with its cuts, and returns the calls in their order.
func cutSheet(f *figure.Frame, sheet [][]int, method algo.PaperMethod) (scene.Grid, []*trace.Call) {
	var calls []*trace.Call
	var cuts []scene.Square
	recordPaper(f, sheet, method).Walk(func(call *trace.Call, _ int) {
		calls = append(calls, call)
		if len(call.Children) > 0 {
			cuts = append(cuts, paperRegion(call.Args))
		}
	})
	drawn := scene.Sheet(sheet)
	drawn.Cut(cuts)
	return drawn, calls
}

var paperCuts = figure.Register("paper-cuts", func(f *figure.Frame) {
	sheet := readSheet(f)
	pieces, err := algo.Paper(sheet)
	check(f, err)
	drawn, _ := cutSheet(f, sheet, algo.Corners)
	f.Title, f.Table = "종이를 칠하고 잘라 보기", piecesTable(pieces)
	f.Caption = fmt.Sprintf("흰색 조각 %s개, 회색 조각 %s개로 나뉩니다. 굵은 선이 가위가 지나간 자리입니다.", figure.Commas(pieces.White), figure.Commas(pieces.Gray))
	f.Add(figure.Panel{Scene: paintable(drawn)})
})

var paperOrders = figure.Register("paper-orders", func(f *figure.Frame) {
	const listed = 25
	sheet := readSheet(f)
	f.Table = figure.Table{{"호출 순서"}}
	for method, order := range []string{"위쪽 두 부분 먼저", "왼쪽 두 부분 먼저"} {
		drawn, calls := cutSheet(f, sheet, algo.PaperMethod(method))
		f.Table[0] = append(f.Table[0], paperMethods[method])
		for i, call := range calls {
			if len(call.Children) == 0 {
				drawn.Write(paperRegion(call.Args), strconv.Itoa(i+1), scene.SheetInk)
			}
			if i < listed && method == 0 {
				f.Table = append(f.Table, []string{strconv.Itoa(i + 1)})
			}
			if i < listed {
				f.Table[i+1] = append(f.Table[i+1], call.String())
			}
		}
		f.Caption = fmt.Sprintf("두 풀이 모두 호출은 %s번입니다. 조각에 적힌 수는 몇 번째 호출에서 세어졌는지를 뜻하고, 빠진 번호는 자르기만 한 호출입니다.", figure.Commas(len(calls)))
		f.Add(figure.Panel{Title: fmt.Sprintf("풀이 %d: %s", method+1, order), Scene: paintable(drawn)})
	}
	f.Title = "같은 종이, 두 가지 호출 순서"
})

var paperTree = figure.Register("paper-tree", func(f *figure.Frame) {
	sheet := readSheet(f)
	method := paperMethodChoice(f)
	drawn, _ := cutSheet(f, sheet, algo.Corners)
	f.Add(figure.Panel{Span: figure.Third, Scene: paintable(drawn)})
	root := recordPaper(f, sheet, method)
	calls := trace.Draw(f, root, describePaper)
	f.Title = "영역 구분의 호출 트리"
	f.Caption = fmt.Sprintf("호출은 %s번이고, 스택에는 많아야 %d개가 쌓입니다. 한 마디의 자식은 넷이거나 없습니다.", figure.Commas(calls), len(trace.Levels(root)))
})

var paperCalls = figure.Register("paper-calls", func(f *figure.Frame) {
	sheet := sheetInput.read(f)
	method, log := paperMethodChoice(f), logToggle(f, true)
	calls := plot.XY{X: "한 변 N", Y: "호출 수", Log: log}
	cells := plot.XY{X: "한 변 N", Y: "읽은 칸", Log: log}
	for _, side := range sheetInput.sides {
		calls.Labels = append(calls.Labels, strconv.Itoa(side))
	}
	cells.Labels = calls.Labels
	enlarged := func(side int) [][]int { return scaleSheet(sheet, side) }
	for kind, preset := range []gridPreset{{"최선: 한 색", plainSheet}, {"최악: 체스판", checkeredSheet}, {"주어진 종이를 확대", enlarged}} {
		called, read := plot.Series{Name: preset.name}, plot.Series{Name: preset.name}
		for _, side := range sheetInput.sides {
			if kind == 2 && side < len(sheet) {
				called.Counts, read.Counts = append(called.Counts, nil), append(read.Counts, nil)
				continue
			}
			_, work := cutPaper(f, preset.build(side), method, nil)
			called.Add(work.Calls)
			read.Add(work.Cells)
		}
		calls.Series, cells.Series = append(calls.Series, called), append(cells.Series, read)
	}
	last := func(kind int) string { return figure.Commas(calls.Series[kind].Counts[len(calls.Labels)-1]) }
	f.Title, f.Table = "종이의 크기와 무늬에 따른 일의 양", calls.Table()
	f.Caption = fmt.Sprintf("N = %d에서 호출은 한 색 종이가 %s번, 체스판이 %s번, 주어진 종이를 확대한 것이 %s번입니다.", sheetInput.maxSide, last(0), last(1), last(2))
	f.Add(figure.Panel{Title: "호출 수", Chart: calls.Lines()}, figure.Panel{Title: "읽은 칸 수", Chart: cells.Lines()})
})

var paperReads = figure.Register("paper-reads", func(f *figure.Frame) {
	sheet := readSheet(f)
	drawn, _ := cutSheet(f, sheet, algo.Corners)
	f.Add(figure.Panel{Title: "종이", Span: figure.Third, Scene: paintable(drawn)})
	f.Table = figure.Table{{"방법", "읽은 칸", "호출 수"}}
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
		f.Table = append(f.Table, []string{name, figure.Commas(work.Cells), figure.Commas(work.Calls)})
		// The two scanning methods read the same cells, so one picture serves both.
		if title := [...]string{"풀이 1과 2", "", name}[method]; title != "" {
			title = fmt.Sprintf("%s: %s칸", title, figure.Commas(work.Cells))
			f.Add(figure.Panel{Title: title, Span: figure.Third, Scene: scene.Counts(title, reads).Scene})
		}
	}
	f.Title = "각 칸을 몇 번 읽을까"
	f.Caption = fmt.Sprintf("칸에 적힌 수는 그 칸을 읽은 횟수입니다. 풀이 1은 %s칸, 풀이 2는 %s칸, 합치며 올라오기는 %s칸을 읽습니다.", f.Table[1][1], f.Table[2][1], f.Table[3][1])
})

// cellsRead returns the square that a step's call reads itself, which may be empty.
func cellsRead(step algo.Step) scene.Square {
	if step.Event != algo.Call || step.Name == "merge" && step.Args[2] > 1 {
		return scene.Square{}
	}
	return paperRegion(step.Args)
}
