package game2048

import (
	"fmt"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/board"
	"github.com/algonote/algonote/kit/lesson"
)

const replayProgram = "12100/replay"

var Slide = lesson.Figure{Name: "2048-slide", Title: "이동 한 번을 다섯 단계로", Draw: showSlide}

// The programs' comments name the stages alike.
var stageNames = [...]string{"처음", "회전", "밀기", "합치기", "다시 밀기", "되돌려 회전"}

func showSlide(f *kit.Frame) {
	dir := algo.Direction(f.Choice("방향", directionNames...))
	stages := [][][]int{readBoard(f)}
	sentences := []string{
		fmt.Sprintf("이 판을 %s(%v) 방향으로 밉니다. 재생이나 다음을 눌러 보세요.", directionNames[dir], dir),
		fmt.Sprintf("밀 방향이 위가 되도록 시계 방향으로 %d도 돌립니다.", 90*turnsOf(dir)),
		"타일을 위로 밀어 빈칸을 없앱니다. 굵은 테두리가 달라진 칸입니다.",
		"위에서부터 같은 이웃을 합칩니다. 합친 타일 아래에 빈칸이 생깁니다.",
		"합치면서 생긴 빈칸을 다시 없앱니다.",
		fmt.Sprintf("시계 방향으로 %d도 더 돌려 처음 방향으로 되돌립니다.", (360-90*turnsOf(dir))%360),
	}
	draw := func(i int) board.Board {
		return drawBoard(stages[i], func(r, c int) bool {
			isRotated := i == 1 || i == len(stages)-1
			return i > 0 && !isRotated && stages[i][r][c] != 0 && stages[i][r][c] != stages[i-1][r][c]
		})
	}
	stage := 0
	kit.Follow(f, &stage, func(now int, _ bool) {
		if now == 0 {
			f.Caption("%s", sentences[0])
			f.Scene(stageNames[0], editableBoard(stages[0]))
		} else {
			f.Scene(stageNames[now], draw(now).Scene)
		}
		lesson.Code(f, replayProgram, "changeMap")
		for i, name := range stageNames {
			if i == now {
				name = "▶ " + name
			}
			addSmallBoard(f, name, draw(i))
		}
		tabulate(f, stages[now])
	})
	tiles := grid.Clone(stages[0])
	slideByRotating(tiles, dir, func() {
		stage, stages = stage+1, append(stages, grid.Clone(tiles))
		kit.Step("%s", sentences[stage]).At(stageNames[stage])
	})
}

var Player = lesson.Figure{Name: "2048-player", Title: "백트래킹 따라가기", Draw: showPlayer}

func showPlayer(f *kit.Frame) {
	r := &replay{frame: f, moves: movesSlider(f, wholeTreeMoves), start: boardInput().Read(f), isPlayer: true}
	r.tiles = r.start
	kit.Follow(f, &r.scene, func(now scene, isAsking bool) {
		if now.calls == 0 {
			f.Caption("아직 아무 방향도 고르지 않았습니다. 재생이나 다음을 눌러 보세요.")
		} else if isAsking {
			f.Caption("목록이 0 0(←←)인 호출이 끝났습니다. 다음 호출이 받는 목록을 빈칸으로 띄어 적어 보세요. 0은 ←, 1은 ↓, 2는 →, 3은 ↑입니다.")
		}
		tabulate(f, now.tiles)
		f.Scene(fmt.Sprintf("민 횟수 %s, 지금까지의 답 %d", kit.Commas(now.slides), now.best), drawBoard(now.tiles, nil).Scene)
		f.Calls("호출 트리").Fold(31).Describe(func(chosen []int) (label, note string) {
			return pathOf(chosen[max(0, len(chosen)-1):]).arrows(), "BT(" + pathOf(chosen).arrows() + ")"
		})
		lesson.Code(f, replayProgram, "BT", "playGame")
		f.Stack()
	})
	r.backtrack("")
}
