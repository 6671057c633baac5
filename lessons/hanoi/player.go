package hanoi

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
	p11729 "github.com/algonote/algonote/problems/11729"
)

var Player = parts.Figure{Name: "hanoi-player", Title: "하노이 탑의 재귀 따라가기", Draw: showPlayer}

// The comments of the programs.
const (
	moveAside  = "① 작은 탑을 보조 기둥으로"
	moveBottom = "② 맨 아래 원판을 도착 기둥으로"
	moveOnto   = "③ 작은 탑을 도착 기둥으로"
)

var programs = [...]struct {
	folder string
	calls  []string
}{
	algo.ThreeCalls: {"11729/three-calls", []string{moveAside, moveBottom, moveOnto}},
	algo.TwoCalls:   {"11729", []string{moveAside, moveOnto}},
}

type progress struct {
	pegs tower
	made int
}

func (p *progress) follow(step algo.Step, skipped bool) {
	if skipped {
		p.pegs.Carry(step.Args[0], step.Args[1], step.Args[3])
		p.made += 1<<step.Args[0] - 1
	} else if step.Event == algo.Act {
		p.pegs.Carry(1, step.Args[0], step.Args[1])
		p.made++
	}
}

func showPlayer(f *kit.Frame) {
	parts.TakePaste(f, p11729.Definition().Problem(), "n")
	n, form := discsSlider(f, 1, 30), formChoice(f)
	movesOnly := parts.Key(f, "unit").Choice("한 단계", "호출과 이동", "이동만") == 1
	f.More()
	parts.PasteBox(f, "3")
	const mostRunWhole = 8
	var size func(algo.Step) int
	if n > mostRunWhole {
		size = func(call algo.Step) int { return call.Args[0] }
	}
	program := programs[form]
	parts.Script[progress]{
		Run: hanoiRun(f, n, form), ActsOnly: movesOnly, Size: size,
		Place: func(step algo.Step, call *trace.Call) string {
			switch route := call.Route(); {
			case step.Event == algo.Act && call.Args[0] == 1:
				return "기저 조건"
			case step.Event == algo.Act:
				return moveBottom
			case len(route) > 0:
				return program.calls[route[len(route)-1]]
			}
			return "원판 num개를 from에서 to로 옮깁니다."
		},
		Ask: func(step algo.Step, call *trace.Call) any {
			if route := call.Route(); step.Event == algo.Call && len(route) == 1 && program.calls[route[0]] == moveOnto {
				return call.Args[1:]
			}
			return nil
		},
		State: progress{pegs: *newTower(n)}, Follow: (*progress).follow,
	}.Play(f, func(t parts.Played, done progress) { drawStep(f, n, program.folder, t, done) })
}

func drawStep(f *kit.Frame, n int, folder string, t parts.Played, done progress) {
	pegs, made := &done.pegs, done.made
	var style pegStyle
	named := t.Call // whose roles the pegs show
	switch args := t.Call.Args; {
	case t.Step == 0:
		f.Caption("원판 %d개가 1번 기둥에 있습니다. 재생이나 다음을 눌러 보세요.", n)
	case t.IsAsking:
		named = t.Call.Parent
		f.Caption("이제 ③을 부를 차례입니다. hanoi(%d, ?, ?, ?)에 넘길 기둥 번호 셋을 빈칸으로 띄어 적어 보세요.", args[0])
	case t.Last.Event == algo.Call:
		tower := pegs[args[1]][len(pegs[args[1]])-args[0]:]
		style.Marked = func(disc int) bool { return slices.Contains(tower, disc) }
		f.Caption("%v: %d번 기둥의 원판 %d개를 %d번 기둥으로 옮기는 일을 맡았습니다.", t.Call, args[1], args[0], args[3])
	default:
		style.Marked = func(disc int) bool { return disc == pegs.Top(args[3]) }
		f.Caption("%s번째 이동: %d번 원판을 %d번 기둥에서 %d번 기둥으로 옮깁니다.", figure.Commas(made), pegs.Top(args[3]), args[1], args[3])
	}
	if t.Step > 0 {
		for i, role := range []string{"from", "by", "to"} {
			style.Roles[named.Args[i+1]] = role
		}
	}
	describe := describeHanoi
	if n > 5 { // too deep for four arguments a node
		describe = func(call *trace.Call) (string, string) { return fmt.Sprint(call.Args[0]), call.String() }
	}
	parts.Inner(f).Table = pegsTable(pegs)
	parts.Inner(f).Add(figure.Panel{Title: fmt.Sprintf("지금까지 %s번 이동", figure.Commas(made)), Scene: pegs.Draw(style)})
	t.Show(describe, (*trace.Call).String, folder, "hanoi")
}
