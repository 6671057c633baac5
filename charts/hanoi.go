package charts

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
	"github.com/algonote/algonote/internal/plot"
	"github.com/algonote/algonote/internal/scene"
	"github.com/algonote/algonote/internal/trace"
)

// HanoiIdea shows the three steps that move n discs, for n from 2 to 10.
func HanoiIdea(n int) { show(hanoiIdea, "n", n) }

// HanoiPlayer steps through the recursion for n discs, up to 30.
func HanoiPlayer(n int) { show(hanoiPlayer, "n", n, "step", 1) }

// HanoiTree shows the call tree for n discs, up to 9, in either form.
func HanoiTree(n int) { show(hanoiTree, "n", n) }

// HanoiCalls charts the calls of both forms from 1 to n discs, up to 20.
func HanoiCalls(n int) { show(hanoiCalls, "n", n) }

// HanoiRuler charts which disc each move takes, for n up to 7, beside the move's number in binary.
func HanoiRuler(n int) { show(hanoiRuler, "n", n) }

var hanoiForms = []string{"세 번 호출 (원문)", "두 번 호출"}

func discsSlider(f *figure.Frame, lo, hi int) int { return f.Slider("n", "원판 수 n", lo, hi, 3) }

func hanoiRun(f *figure.Frame, n int) func(algo.Observer) {
	form := algo.HanoiForm(f.Choice("form", "재귀", hanoiForms...))
	return func(observe algo.Observer) {
		_, err := algo.HanoiTaught(n, form, observe)
		check(f, err)
	}
}

func hanoiMoves(f *figure.Frame, n int) []algo.Move {
	moves, err := algo.Hanoi(n)
	check(f, err)
	return slices.Collect(moves)
}

func describeHanoi(call *trace.Call) (label, note string) {
	return call.ArgList(), fmt.Sprintf("원판 %d개를 %d번 기둥에서 %d번 기둥으로", call.Args[0], call.Args[1], call.Args[3])
}

func pegsTable(pegs *scene.Pegs) figure.Table {
	table := figure.Table{{"기둥", "원판 (아래부터)"}}
	for peg := 1; peg <= 3; peg++ {
		table = append(table, []string{fmt.Sprint(peg), fmt.Sprint(pegs[peg])})
	}
	return table
}

var hanoiIdea = figure.Register("hanoi-idea", func(f *figure.Frame) {
	n := discsSlider(f, 2, 10)
	moves, pegs, made := hanoiMoves(f, n), scene.NewPegs(n), 0
	middle := slices.IndexFunc(moves, func(move algo.Move) bool { return move.Disc == n })
	f.Table = figure.Table{{"단계", "이동 횟수"}}
	for _, stage := range []struct {
		title string
		end   int
	}{
		{"처음", 0},
		{fmt.Sprintf("① 위의 %d개를 2번으로", n-1), middle},
		{"② 가장 큰 원판을 3번으로", middle + 1},
		{fmt.Sprintf("③ 그 %d개를 3번으로", n-1), len(moves)},
	} {
		moved := map[int]bool{}
		for _, move := range moves[made:stage.end] {
			pegs.Carry(1, move.From, move.To)
			moved[move.Disc] = true
		}
		drawn := pegs.Draw(scene.PegStyle{Marked: func(disc int) bool { return moved[disc] }})
		drawn.Pixels = 320
		f.Add(figure.Panel{Title: stage.title, Scene: drawn})
		f.Table = append(f.Table, []string{stage.title, figure.Commas(stage.end - made)})
		made = stage.end
	}
	f.Title = "큰 탑을 옮기는 세 단계"
	f.Caption = fmt.Sprintf("원판 %d개: ①에 %d번, ②에 1번, ③에 %d번, 모두 %s번 옮깁니다.", n, middle, len(moves)-middle-1, figure.Commas(len(moves)))
})

var hanoiPlayer = figure.Register("hanoi-player", func(f *figure.Frame) {
	takePaste(f, "hanoi", "n")
	n := discsSlider(f, 1, 30)
	run := hanoiRun(f, n)
	movesOnly := f.Choice("unit", "한 단계", "호출과 이동", "이동만") == 1
	pasteBox(f, "3")
	pegs, made := scene.NewPegs(n), 0
	t := trace.Script{
		Run: run, Functions: []string{"hanoi", "hanoi2"}, ActsOnly: movesOnly,
		Size: func(call algo.Step) int { return call.Args[0] },
		Follow: func(step algo.Step, skipped bool) {
			if skipped {
				pegs.Carry(step.Args[0], step.Args[1], step.Args[3])
				made += 1<<step.Args[0] - 1
			} else if step.Event == algo.Act {
				pegs.Carry(1, step.Args[0], step.Args[1])
				made++
			}
		},
	}.Play(f)

	var style scene.PegStyle
	switch args := t.Call.Args; {
	case t.Index == 0:
		f.Caption = fmt.Sprintf("원판 %d개가 1번 기둥에 있습니다. 재생이나 다음을 눌러 보세요.", n)
	case t.Step.Event == algo.Call:
		tower := pegs[args[1]][len(pegs[args[1]])-args[0]:]
		style.Marked = func(disc int) bool { return slices.Contains(tower, disc) }
		f.Caption = fmt.Sprintf("%v: %d번 기둥의 원판 %d개를 %d번 기둥으로 옮기는 일을 맡았습니다.", t.Call, args[1], args[0], args[3])
	default:
		style.Marked = func(disc int) bool { return disc == pegs.Top(args[3]) }
		f.Caption = fmt.Sprintf("%s번째 이동: %d번 원판을 %d번 기둥에서 %d번 기둥으로 옮깁니다.", figure.Commas(made), pegs.Top(args[3]), args[1], args[3])
	}
	if t.Index > 0 {
		for i, role := range []string{"from", "by", "to"} {
			style.Roles[t.Call.Args[i+1]] = role
		}
	}
	describe := describeHanoi
	if n > 5 { // too deep for four arguments a node
		describe = func(call *trace.Call) (string, string) { return fmt.Sprint(call.Args[0]), call.String() }
	}
	f.Title, f.Table = "하노이 탑의 재귀 따라가기", pegsTable(pegs)
	f.Add(figure.Panel{Title: fmt.Sprintf("지금까지 %s번 이동", figure.Commas(made)), Scene: pegs.Draw(style)},
		t.TreePanel(describe), t.CodePanel(), t.StackPanel((*trace.Call).String))
})

var hanoiTree = figure.Register("hanoi-tree", func(f *figure.Frame) {
	n := discsSlider(f, 1, 9)
	root := trace.Record(hanoiRun(f, n)).Root()
	calls := trace.Draw(f, root, describeHanoi)
	f.Title = "하노이 탑의 호출 트리"
	f.Caption = fmt.Sprintf("마디는 (num,from,by,to)입니다. n = %d에서 호출은 %d번이고, 스택에는 많아야 %d개가 쌓입니다.", n, calls, len(trace.Levels(root)))
})

var hanoiCounts memo[[2]int, int]

var hanoiCalls = figure.Register("hanoi-calls", func(f *figure.Frame) {
	n := discsSlider(f, 1, 20)
	chart := plot.XY{X: "n", Y: "호출 수", Labels: plot.Range(1, n), Log: logToggle(f, false)}
	for form, name := range hanoiForms {
		series := plot.Series{Name: name}
		for discs := 1; discs <= n; discs++ {
			series.Add(hanoiCounts.get([2]int{form, discs}, func() int {
				work, err := algo.HanoiTaught(discs, algo.HanoiForm(form), nil)
				check(f, err)
				return work.Calls
			}))
		}
		chart.Series = append(chart.Series, series)
	}
	f.Title, f.Table = "원판 수에 따른 호출 수", chart.Table()
	f.Caption = fmt.Sprintf("n = %d에서 세 번 호출하는 꼴은 %s번, 두 번 호출하는 꼴은 %s번 불립니다.",
		n, figure.Commas(chart.Series[0].Counts[n-1]), figure.Commas(chart.Series[1].Counts[n-1]))
	f.Add(figure.Panel{Chart: chart.Lines()})
})

var hanoiRuler = figure.Register("hanoi-ruler", func(f *figure.Frame) {
	n := discsSlider(f, 1, 7)
	moves := hanoiMoves(f, n)
	f.Shrink("k", len(moves), "n")
	k := f.Slider("k", "몇 번째 k", 1, len(moves), (len(moves)+1)/2)
	discs, pegs := plot.Series{Name: "움직이는 원판"}, scene.NewPegs(n)
	for i, move := range moves {
		discs.Add(move.Disc)
		if i < k {
			pegs.Carry(1, move.From, move.To)
		}
	}
	move, err := algo.HanoiMove(n, k)
	check(f, err)
	chart := plot.XY{X: "k", Y: "원판 번호", Labels: plot.Range(1, len(moves)), Series: []plot.Series{discs}}
	f.Title, f.Table = "k번째에는 어느 원판이 움직일까", chart.Table()
	f.Caption = fmt.Sprintf("k = %d, 이진수로 %0*b입니다. 끝에 이어진 0이 %d개이고, %d번 원판이 %d번 기둥에서 %d번 기둥으로 갑니다.", k, n, k, move.Disc-1, move.Disc, move.From, move.To)
	f.Add(figure.Panel{Title: "이동마다 움직이는 원판", Chart: chart.Bars()},
		figure.Panel{Title: fmt.Sprintf("%d번째 이동 직후", k), Scene: pegs.Draw(scene.PegStyle{Marked: func(disc int) bool { return disc == move.Disc }})})
})
