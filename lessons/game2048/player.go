package game2048

import (
	"fmt"
	"slices"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

const replayProgram = "12100/replay"

var Slide = parts.Figure{Name: "2048-slide", Title: "이동 한 번을 다섯 단계로", Draw: showSlide}

// The programs' comments name the stages alike.
var stageNames = [...]string{"처음", "회전", "밀기", "합치기", "다시 밀기", "되돌려 회전"}

func showSlide(f *kit.Frame) {
	dir := algo.Direction(parts.Key(f, "direction").Choice("방향", directionNames...))
	board := readBoard(f)
	stages := []algo.Step{{Grid: board}}
	parts.Script[struct{}]{
		Run: func(observe algo.Observer) {
			_, err := algo.SlideTaught(board, dir, func(step algo.Step) bool {
				step.Grid = grid.Clone(step.Grid)
				stages = append(stages, step)
				return observe(step)
			})
			parts.Check(f, err)
		},
		Place: func(algo.Step, *trace.Call) string { return stageNames[len(stages)-1] },
	}.Play(f, func(t parts.Played, _ struct{}) { drawStage(f, dir, stages, t) })
}

func drawStage(f *kit.Frame, dir algo.Direction, stages []algo.Step, t parts.Played) {
	inner := parts.Inner(f)
	draw := func(i int) *figure.Scene {
		return drawBoard(stages[i].Grid, func(r, c int) bool {
			return i > 0 && stages[i].Name != "rotate" && stages[i].Grid[r][c] != 0 && stages[i].Grid[r][c] != stages[i-1].Grid[r][c]
		}).Scene
	}
	current := figure.Panel{Title: stageNames[t.Step], Scene: draw(t.Step)}
	if t.Step == 0 {
		current.Scene = editableBoard(stages[0].Grid).Scene
	}
	inner.Add(current)
	parts.Code(f, replayProgram, "changeMap")
	for i, name := range stageNames {
		if i == t.Step {
			name = "▶ " + name
		}
		inner.Add(figure.Panel{Title: name, Span: figure.Sixth, Scene: draw(i)})
	}
	inner.Table = boardTable(stages[t.Step].Grid)
	f.Caption("%s", []string{
		fmt.Sprintf("이 판을 %s(%v) 방향으로 밉니다. 재생이나 다음을 눌러 보세요.", directionNames[dir], dir),
		fmt.Sprintf("밀 방향이 위가 되도록 시계 방향으로 %d도 돌립니다.", 90*stages[1].Args[0]),
		"타일을 위로 밀어 빈칸을 없앱니다. 굵은 테두리가 달라진 칸입니다.",
		"위에서부터 같은 이웃을 합칩니다. 합친 타일 아래에 빈칸이 생깁니다.",
		"합치면서 생긴 빈칸을 다시 없앱니다.",
		fmt.Sprintf("시계 방향으로 %d도 더 돌려 처음 방향으로 되돌립니다.", 90*stages[5].Args[0]),
	}[t.Step])
}

var Player = parts.Figure{Name: "2048-player", Title: "백트래킹 따라가기", Draw: showPlayer}

type progress struct {
	board        [][]int
	slides, best int
}

func showPlayer(f *kit.Frame) {
	moves := movesSlider(f, wholeTreeMoves)
	start := boardInput().Read(f)
	parts.Script[progress]{
		Run: func(observe algo.Observer) {
			_, _, err := algo.Game2048Taught(start, moves, patient(f, observe))
			parts.Check(f, err)
		},
		Place: func(step algo.Step, call *trace.Call) string {
			switch {
			case step.Event == algo.Act:
				return "처음 판에서부터 차례로 밉니다."
			case len(call.Args) > 0:
				return "하나 붙이고 내려갑니다."
			}
			return "v는 지금까지 고른 방향의 목록입니다."
		},
		Ask: func(step algo.Step, call *trace.Call) any {
			if step.Event == algo.Call && slices.Equal(call.Route(), []int{0, 1}) {
				return call.Args
			}
			return nil
		},
		IsStep: func(step algo.Step) bool { return step.Name == "played" },
		State:  progress{board: start},
		Follow: func(done *progress, step algo.Step, _ bool) {
			if step.Event == algo.Call {
				done.board = start
			} else if step.Name == "played" {
				done.board, done.slides = grid.Clone(step.Grid), done.slides+1
				if step.Args[0] == moves {
					done.best = max(done.best, largest(done.board))
				}
			}
		},
	}.Play(f, func(t parts.Played, done progress) { drawStep(f, moves, t, done) })
}

func drawStep(f *kit.Frame, moves int, t parts.Played, done progress) {
	board, slides, best := done.board, done.slides, done.best
	chosen := pathOf(t.Call.Args)
	switch {
	case t.Step == 0:
		f.Caption("아직 아무 방향도 고르지 않았습니다. 재생이나 다음을 눌러 보세요.")
	case t.IsAsking:
		f.Caption("목록이 0 0(←←)인 호출이 끝났습니다. 다음 호출이 받는 목록을 빈칸으로 띄어 적어 보세요. 0은 ←, 1은 ↓, 2는 →, 3은 ↑입니다.")
	case chosen == "":
		f.Caption("빈 목록에서 시작합니다. 첫 방향으로 넷을 차례로 붙여 봅니다.")
	case t.Last.Event == algo.Call && len(chosen) < moves:
		f.Caption("방향을 %d개 골랐습니다. 판은 그대로 두고 다음 방향 넷을 차례로 붙여 봅니다.", len(chosen))
	case t.Last.Event == algo.Call:
		f.Caption("방향을 다 골랐습니다(%s). 처음 판을 복사해서 그대로 밀어 봅니다.", chosen.arrows())
	default:
		played := t.Last.Args[0]
		f.Caption("%s 가운데 %d번째 이동(%v)을 했습니다. 가장 큰 타일은 %d입니다.", chosen.arrows(), played, chosen.move(played-1), largest(board))
	}
	write := func(call *trace.Call) string { return "BT(" + pathOf(call.Args).arrows() + ")" }
	describe := func(call *trace.Call) (label, note string) {
		return pathOf(call.Args[max(0, len(call.Args)-1):]).arrows(), write(call)
	}
	parts.Inner(f).Table = boardTable(board)
	parts.Inner(f).Add(figure.Panel{Title: fmt.Sprintf("민 횟수 %s, 지금까지의 답 %d", figure.Commas(slides), best), Scene: drawBoard(board, nil).Scene})
	t.Show(describe, write, replayProgram, "BT", "playGame")
}
