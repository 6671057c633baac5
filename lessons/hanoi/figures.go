package hanoi

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

var hanoiForms = []string{"세 번 호출 (원문)", "두 번 호출"}

func discsSlider(f *kit.Frame, lo, hi int) int {
	return parts.Key(f, "n").Int("원판 수 n", 3, lo, hi)
}

func formChoice(f *kit.Frame) algo.HanoiForm {
	return algo.HanoiForm(parts.Key(f, "form").Choice("재귀", hanoiForms...))
}

func hanoiRun(f *kit.Frame, n int, form algo.HanoiForm) func(algo.Observer) {
	return func(observe algo.Observer) {
		_, err := algo.HanoiTaught(n, form, observe)
		parts.Check(f, err)
	}
}

func hanoiMoves(f *kit.Frame, n int) []algo.Move {
	moves, err := algo.Hanoi(n)
	parts.Check(f, err)
	return slices.Collect(moves)
}

func describeHanoi(call *trace.Call) (label, note string) {
	return call.ArgList(), fmt.Sprintf("원판 %d개를 %d번 기둥에서 %d번 기둥으로", call.Args[0], call.Args[1], call.Args[3])
}

func pegsTable(pegs *tower) figure.Table {
	table := figure.Table{{"기둥", "원판 (아래부터)"}}
	for peg := 1; peg <= 3; peg++ {
		table = append(table, []string{fmt.Sprint(peg), fmt.Sprint(pegs[peg])})
	}
	return table
}

var Idea = parts.Figure{Name: "hanoi-idea", Title: "큰 탑을 옮기는 세 단계", Draw: showIdea}

func showIdea(f *kit.Frame) {
	inner := parts.Inner(f)
	n := discsSlider(f, 2, 10)
	moves, pegs, made := hanoiMoves(f, n), newTower(n), 0
	middle := slices.IndexFunc(moves, func(move algo.Move) bool { return move.Disc == n })
	inner.Table = figure.Table{{"단계", "이동 횟수"}}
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
		drawn := pegs.Draw(pegStyle{Marked: func(disc int) bool { return moved[disc] }})
		drawn.Pixels = 320
		inner.Add(figure.Panel{Title: stage.title, Scene: drawn})
		inner.Table = append(inner.Table, []string{stage.title, figure.Commas(stage.end - made)})
		made = stage.end
	}
	f.Caption("원판 %d개: ①에 %d번, ②에 1번, ③에 %d번, 모두 %s번 옮깁니다.", n, middle, len(moves)-middle-1, figure.Commas(len(moves)))
}

var Tree = parts.Figure{Name: "hanoi-tree", Title: "하노이 탑의 호출 트리", Draw: showTree}

func showTree(f *kit.Frame) {
	n := discsSlider(f, 1, 9)
	root := parts.Record(f, hanoiRun(f, n, formChoice(f)))
	calls := parts.DrawTree(f, root, describeHanoi)
	f.Caption("노드는 (num,from,by,to)입니다. n = %d에서 호출은 %d번이고, 스택에는 많아야 %d개가 쌓입니다.", n, calls, len(root.Levels()))
}

var hanoiCounts parts.Memo[[2]int, int]

var Calls = parts.Figure{Name: "hanoi-calls", Title: "원판 수에 따른 호출 수", Draw: showCalls}

func showCalls(f *kit.Frame) {
	n := discsSlider(f, 1, 20)
	chart := f.Lines("", "n", kit.Span(1, n)).Unit("호출 수").Log(parts.LogSwitch(f, false))
	var calls [2][]int
	for form, name := range hanoiForms {
		for discs := 1; discs <= n; discs++ {
			calls[form] = append(calls[form], hanoiCounts.Get([2]int{form, discs}, func() int {
				work, err := algo.HanoiTaught(discs, algo.HanoiForm(form), nil)
				parts.Check(f, err)
				return work.Calls
			}))
		}
		chart.Add(name, calls[form])
	}
	f.Caption("n = %d에서 세 번 호출하는 꼴은 %s번, 두 번 호출하는 꼴은 %s번 불립니다.", n, figure.Commas(calls[0][n-1]), figure.Commas(calls[1][n-1]))
}

var Ruler = parts.Figure{Name: "hanoi-ruler", Title: "k번째에는 어느 원판이 움직일까", Draw: showRuler}

func showRuler(f *kit.Frame) {
	n := discsSlider(f, 1, 7)
	moves := hanoiMoves(f, n)
	k := parts.Key(f, "k").Int("몇 번째 k", (len(moves)+1)/2, 1, len(moves))
	discs, pegs := []int{}, newTower(n)
	for i, move := range moves {
		discs = append(discs, move.Disc)
		if i < k {
			pegs.Carry(1, move.From, move.To)
		}
	}
	move, err := algo.HanoiMove(n, k)
	parts.Check(f, err)
	f.Bars("이동마다 움직이는 원판", "k", kit.Span(1, len(moves))).Unit("원판 번호").Add("움직이는 원판", discs)
	f.Caption("k = %d, 이진수로 %0*b입니다. 끝에 이어진 0이 %d개이고, %d번 원판이 %d번 기둥에서 %d번 기둥으로 갑니다.", k, n, k, move.Disc-1, move.Disc, move.From, move.To)
	parts.Inner(f).Add(figure.Panel{Title: fmt.Sprintf("%d번째 이동 직후", k), Scene: pegs.Draw(pegStyle{Marked: func(disc int) bool { return disc == move.Disc }})})
}
