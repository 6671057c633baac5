package hanoi

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// Discs is the label of the number of discs.
const Discs = "원판 수 n"

func discsSlider(f *kit.Frame, lo, hi int) int { return f.Int(Discs, 3, lo, hi) }

func formChoice(f *kit.Frame) form { return form(f.Choice("재귀", formNames...)) }

func hanoiMoves(f *kit.Frame, n int) []algo.Move {
	moves, err := algo.Hanoi(n)
	f.Check(err)
	return slices.Collect(moves)
}

var Idea = lesson.Figure{Name: "hanoi-idea", Title: "큰 탑을 옮기는 세 단계", Draw: showIdea}

func showIdea(f *kit.Frame) {
	n := discsSlider(f, 2, 10)
	moves, pegs, made := hanoiMoves(f, n), newTower(n), 0
	middle := slices.IndexFunc(moves, func(move algo.Move) bool { return move.Disc == n })
	f.Tabulate("단계", "이동 횟수")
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
		f.Scene(stage.title, drawn)
		f.Tabulate(stage.title, stage.end-made)
		made = stage.end
	}
	f.Caption("원판 %d개: ①에 %d번, ②에 1번, ③에 %d번, 모두 %s번 옮깁니다.", n, middle, len(moves)-middle-1, kit.Commas(len(moves)))
}

var Tree = lesson.Figure{Name: "hanoi-tree", Title: "하노이 탑의 호출 트리", Draw: showTree}

func showTree(f *kit.Frame) {
	n, form := discsSlider(f, 1, 9), formChoice(f)
	f.Calls("호출 트리").Describe(describeCall).Repeats(false)
	form.solve(n)
	cost := f.Measure(func() { form.solve(n) })
	f.Caption("노드는 (num,from,by,to)입니다. n = %d에서 호출은 %d번이고, 스택에는 최대 %d개가 쌓입니다.", n, cost.Calls, cost.Depth)
}

var hanoiCounts lesson.Memo[[2]int, int]

var Calls = lesson.Figure{Name: "hanoi-calls", Title: "원판 수에 따른 호출 수", Draw: showCalls}

func showCalls(f *kit.Frame) {
	n := discsSlider(f, 1, 20)
	chart := f.Lines("", "n", kit.Span(1, n)).Unit("호출 수").Log(f.Switch("로그 눈금", false))
	var calls [2][]int
	for i, name := range formNames {
		for discs := 1; discs <= n; discs++ {
			calls[i] = append(calls[i], hanoiCounts.Get([2]int{i, discs}, func() int {
				return f.Measure(func() { form(i).solve(discs) }).Calls
			}))
		}
		chart.Add(name, calls[i])
	}
	f.Caption("n = %d에서 세 번 호출하는 꼴은 %s번, 두 번 호출하는 꼴은 %s번 불립니다.", n, kit.Commas(calls[0][n-1]), kit.Commas(calls[1][n-1]))
}

var Ruler = lesson.Figure{Name: "hanoi-ruler", Title: "k번째에는 어느 원판이 움직일까", Draw: showRuler}

func showRuler(f *kit.Frame) {
	n := discsSlider(f, 1, 7)
	moves := hanoiMoves(f, n)
	k := f.Int("몇 번째 k", (len(moves)+1)/2, 1, len(moves))
	discs, pegs := []int{}, newTower(n)
	for i, move := range moves {
		discs = append(discs, move.Disc)
		if i < k {
			pegs.Carry(1, move.From, move.To)
		}
	}
	move, err := algo.HanoiMove(n, k)
	f.Check(err)
	f.Bars("이동마다 움직이는 원판", "k", kit.Span(1, len(moves))).Unit("원판 번호").Add("움직이는 원판", discs)
	f.Caption("k = %d, 이진수로 %0*b입니다. 끝에 이어진 0이 %d개이고, %d번 원판이 %d번 기둥에서 %d번 기둥으로 갑니다.", k, n, k, move.Disc-1, move.Disc, move.From, move.To)
	f.Scene(fmt.Sprintf("%d번째 이동 직후", k), pegs.Draw(pegStyle{Marked: func(disc int) bool { return disc == move.Disc }}))
}
