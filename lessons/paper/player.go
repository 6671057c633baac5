package paper

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/scene"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

var Player = parts.Figure{Name: "paper-player", Title: "색종이 만들기의 재귀 따라가기", Draw: showPlayer}

var quarters = [...]string{"왼쪽 위", "오른쪽 위", "왼쪽 아래", "오른쪽 아래"}

// A program is one of solutions, with the comments that its steps point at.
type program struct {
	folder       string
	functions    []string
	start, count string
	order        [4]int // of quarters
}

var programs = [...]program{
	algo.Corners:       {"2630/corners", []string{"function"}, "맡은 영역에서 나오는 조각을 모두 셉니다.", "한 색이면 조각 하나", [4]int{0, 1, 2, 3}},
	algo.CornerAndSize: {"2630", []string{"f"}, "맡은 영역에서 나오는 조각을 모두 셉니다.", "한 색이면 조각 하나", [4]int{0, 2, 1, 3}},
	algo.MergeUp:       {"2630/merge", []string{"merge", "countPieces"}, "맡은 영역의 색을 돌려줍니다.", "조각은 부모가 셉니다.", [4]int{0, 1, 2, 3}},
}

func (p program) place(step algo.Step, call *trace.Call) string {
	switch route := call.Route(); {
	case call.Parent == nil:
		return "종이 전체에는 세어 줄 부모가 없습니다."
	case step.Event == algo.Act:
		return p.count
	case len(route) > 0:
		return quarters[p.order[route[len(route)-1]]]
	}
	return p.start
}

type progress struct {
	pieces []scene.Square
	counts [2]int
	read   int
}

func (p *progress) follow(step algo.Step, _ bool) {
	p.read += cellsRead(step).Side * cellsRead(step).Side
	if step.Event == algo.Act {
		p.pieces = append(p.pieces, paperRegion(step.Args[:3]))
		p.counts[step.Args[3]]++
	}
}

func showPlayer(f *kit.Frame) {
	sheet := readSheet(f)
	method := paperMethodChoice(f)
	parts.Script[progress]{
		Run:   func(observe algo.Observer) { cutPaper(f, sheet, method, observe) },
		Place: programs[method].place,
		Ask: func(step algo.Step, call *trace.Call) any {
			if step.Event == algo.Call && slices.Equal(call.Route(), []int{1}) {
				return call.Args
			}
			return nil
		},
		Follow: (*progress).follow,
	}.Play(f, func(t parts.Played, done progress) { drawStep(f, sheet, method, t, done) })
}

func drawStep(f *kit.Frame, sheet [][]int, method algo.PaperMethod, t parts.Played, done progress) {
	pieces, counts, read := done.pieces, done.counts, done.read
	var cuts []scene.Square
	t.Root.Walk(func(call *trace.Call, _ int) {
		if method != algo.MergeUp && len(call.Children) > 0 && call.First <= t.Step && !(t.IsAsking && call == t.Call) {
			cuts = append(cuts, paperRegion(call.Args))
		}
	})
	drawn := drawSheet(sheet)
	drawn.Cut(cuts, sheetInk)
	if method == algo.MergeUp {
		drawn.Frame(pieces, sheetInk)
	}
	for i, piece := range pieces {
		drawn.Write(piece, strconv.Itoa(i+1), sheetInk)
	}
	switch {
	case t.Step == 0:
		f.Caption("아직 자르지 않은 종이입니다. 재생이나 다음을 눌러 보세요.")
	case t.IsAsking:
		f.Caption("%v 호출이 끝났습니다. 다음 호출의 인자 %d개를 빈칸으로 띄어 적어 보세요.", t.Root.Children[0], len(t.Call.Args))
	case t.Last.Event == algo.Act:
		piece := pieces[len(pieces)-1]
		drawn.Outline(piece, figure.Orange, false)
		f.Caption("%d×%d %s 조각 하나를 셉니다. %s번째 조각입니다.", piece.Side, piece.Side, paperColours[t.Last.Args[3]], figure.Commas(len(pieces)))
	default:
		drawn.Outline(paperRegion(t.Call.Args), figure.Orange, false)
		f.Caption("%v: %s", t.Call, explainPaperCall(t.Call, method))
	}
	parts.Inner(f).Table = piecesTable(algo.Pieces{White: counts[0], Gray: counts[1]})
	tally := fmt.Sprintf("흰색 %s개, 파란색 %s개, 읽은 칸 %s개", figure.Commas(counts[0]), figure.Commas(counts[1]), figure.Commas(read))
	parts.Inner(f).Add(figure.Panel{Title: tally, Scene: paintable(drawn)})
	t.Show(describePaper, (*trace.Call).String, programs[method].folder, programs[method].functions...)
}

func explainPaperCall(call *trace.Call, method algo.PaperMethod) string {
	side := paperRegion(call.Args).Side
	switch {
	case method == algo.MergeUp && side > 1:
		return "칸을 읽지 않고, 네 부분에게 색을 물어봅니다."
	case method == algo.MergeUp:
		return "칸 하나를 읽고 그 색을 돌려줍니다."
	case len(call.Children) > 0:
		return fmt.Sprintf("%s칸을 읽어 보니 색이 섞여 있어 넷으로 자릅니다.", figure.Commas(side*side))
	}
	return fmt.Sprintf("%s칸을 읽어 보니 한 색이라 더 자르지 않습니다.", figure.Commas(side*side))
}
