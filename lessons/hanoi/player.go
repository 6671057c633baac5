package hanoi

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
	p11729 "github.com/algonote/algonote/problems/11729"
)

var Player = lesson.Figure{Name: "hanoi-player", Title: "하노이 탑의 재귀 따라가기", Draw: showPlayer}

// The comments of the programs.
const (
	moveAside  = "① 작은 탑을 보조 기둥으로"
	moveBottom = "② 맨 아래 원판을 도착 기둥으로"
	moveOnto   = "③ 작은 탑을 도착 기둥으로"
)

var programs = [...]string{threeCalls: "11729/three-calls", twoCalls: "11729"}

// A call holds the arguments of hanoi.
type call struct{ num, from, by, to int }

// A scene is what one step shows.
type scene struct {
	pegs         tower
	made         int
	call, caller call
	isMove       bool
}

type player struct {
	scene
	form       form
	discs      int
	showsCalls bool
}

// hanoi is the lesson's program. line is the comment on the line that called it.
func (p *player) hanoi(c, caller call, line string) {
	const mostRunWhole = 8
	defer kit.Call("hanoi", c.num, c.from, c.by, c.to)()
	if p.discs > mostRunWhole && kit.Skip(c.num) {
		p.pegs.Carry(c.num, c.from, c.to)
		p.made += 1<<c.num - 1
		return
	}
	if p.showsCalls {
		p.call, p.caller, p.isMove = c, caller, false
		step := kit.Step("hanoi(%d, %d, %d, %d): %[2]d번 기둥의 원판 %[1]d개를 %[4]d번 기둥으로 옮기는 일을 맡았습니다.", c.num, c.from, c.by, c.to).At(line)
		if caller.num == p.discs && line == moveOnto {
			step.AskCall([]int{c.from, c.by, c.to})
		}
	}
	if c.num == 1 {
		p.move(c, "기저 조건")
		return
	}
	p.hanoi(call{c.num - 1, c.from, c.to, c.by}, c, moveAside)
	if p.form == threeCalls {
		p.hanoi(call{1, c.from, c.by, c.to}, c, moveBottom)
	} else {
		p.move(c, moveBottom)
	}
	p.hanoi(call{c.num - 1, c.by, c.from, c.to}, c, moveOnto)
}

func (p *player) move(c call, line string) {
	p.pegs.Carry(1, c.from, c.to)
	p.made, p.call, p.isMove = p.made+1, c, true
	kit.Step("%s번째 이동: %d번 원판을 %d번 기둥에서 %d번 기둥으로 옮깁니다.", kit.Commas(p.made), p.pegs.Top(c.to), c.from, c.to).At(line)
}

func showPlayer(f *kit.Frame) {
	lesson.TakePaste(f, p11729.Definition().Problem(), Discs)
	p := &player{discs: discsSlider(f, 1, 30), form: formChoice(f)}
	p.showsCalls = f.Choice("한 단계", "호출과 이동", "이동만") == 0
	f.More()
	f.Area(lesson.PasteLabel, "3")
	p.pegs = *newTower(p.discs)
	kit.Follow(f, &p.scene, func(now scene, isAsking bool) { p.draw(f, now, isAsking) })
	p.hanoi(call{p.discs, 1, 2, 3}, call{}, "원판 num개를 from에서 to로 옮깁니다.")
}

func (p *player) draw(f *kit.Frame, now scene, isAsking bool) {
	var style pegStyle
	c := now.call
	switch {
	case c.num == 0:
		f.Caption("원판 %d개가 1번 기둥에 있습니다. 재생이나 다음을 눌러 보세요.", p.discs)
	case isAsking:
		f.Caption("이제 ③을 부를 차례입니다. hanoi(%d, ?, ?, ?)에 넘길 기둥 번호 셋을 빈칸으로 띄어 적어 보세요.", c.num)
		c = now.caller
	case now.isMove:
		style.Marked = func(disc int) bool { return disc == now.pegs.Top(c.to) }
	default:
		carried := now.pegs[c.from][len(now.pegs[c.from])-c.num:]
		style.Marked = func(disc int) bool { return slices.Contains(carried, disc) }
	}
	style.Roles[c.from], style.Roles[c.by], style.Roles[c.to] = "from", "by", "to"
	now.pegs.tabulate(f)
	f.Scene(fmt.Sprintf("지금까지 %s번 이동", kit.Commas(now.made)), now.pegs.Draw(style))
	f.Calls("호출 트리").Fold(31).Describe(func(args []int) (label, note string) {
		if label, note = describeCall(args); p.discs > 5 { // too deep for four arguments a node
			return fmt.Sprint(args[0]), "hanoi" + label
		}
		return label, note
	})
	lesson.Code(f, programs[p.form], "hanoi")
	f.Stack()
}
