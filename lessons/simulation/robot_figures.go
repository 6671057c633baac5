package simulation

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

// RobotGame has the reader take the robot's decisions.
var RobotGame = lesson.Figure{Name: "simulation-robot-game", Title: "로봇이 되어 보기", Draw: func(f *kit.Frame) {
	room, start := [][]int{{1, 0, 1}, {0, 0, 0}, {0, 0, 1}}, pose{1, 1, 0}
	moves := asWritten.moves(room, start)
	done, err := strconv.Atoi(f.State("맞힌 동작", "0"))
	if err != nil || done < 0 || done > len(moves) {
		f.Refuse("동작의 기록을 읽을 수 없습니다.")
	}
	missed := f.State("틀린 동작", "")
	for a, label := range []string{"왼쪽으로 회전", "전진", "후진", "멈춤"} {
		if f.Button(label) && done < len(moves) {
			if missed = actionNames[a]; moves[done].action == action(a) {
				done, missed = done+1, ""
			}
		}
	}
	if f.Button("처음부터") {
		done, missed = 0, ""
	}
	f.Set("맞힌 동작", done)
	f.Set("틀린 동작", missed)

	showRun(f.Grid("숫자는 청소한 순서입니다", room, roomLooks...), start, moves[:done])
	floor := slices.DeleteFunc(slices.Concat(room...), func(cell int) bool { return cell == wall })
	switch {
	case done == len(moves):
		f.Caption("끝까지 맞혔습니다! 바닥 %d칸 중 %d칸을 청소하고 멈췄습니다.", len(floor), cleanedBy(moves))
	case slices.Contains(actionNames, missed):
		f.Caption("%s은 아닙니다. %s", missed, [...]string{
			turn:    "주변에 더러운 칸이 있으면, 앞이 더럽든 깨끗하든 먼저 돕니다.",
			advance: "방금 돌았는데 앞 칸이 더럽습니다.",
			reverse: "주변에 더러운 칸이 없고, 뒤는 벽이 아닙니다.",
			halt:    "주변에 더러운 칸이 없고, 뒤는 벽입니다.",
		}[moves[done].action])
	case done == 0:
		f.Caption("로봇은 가운데 칸을 청소하고 위를 보고 있습니다. 첫 동작은 무엇일까요?")
	default:
		f.Caption("%s, 맞습니다. 다음 동작은 무엇일까요?", actionNames[moves[done-1].action])
	}
}}

// readRoom lets the reader paint the inside of a room, and put the robot there.
func readRoom(f *kit.Frame, title string, start [][]int) (room [][]int, view *kit.Grid, at pose) {
	room, view = f.Canvas(title, start, roomLooks...)
	at.d = f.Choice("처음 방향", directions...)
	defer f.More()()
	at.r, at.c = f.Int("시작 행", 2, 1, len(start))-1, f.Int("시작 열", 2, 1, len(start[0]))-1
	if room[at.r][at.c] == wall {
		f.Refuse("로봇은 벽이 없는 칸에서 시작해야 합니다.")
	}
	view.Rows(kit.Span(1, len(room)))
	view.Columns(kit.Span(1, len(room[0])))
	return room, view, at
}

// RobotPlayer shows which rule, and so which line, each action comes from.
var RobotPlayer = lesson.Figure{Name: "simulation-robot-player", Title: "규칙 하나가 코드 한 줄", Draw: func(f *kit.Frame) {
	room, view, at := readRoom(f, "방", [][]int{{0, 0, 0, 1, 0}, {0, 0, 0, 0, 0}, {0, 1, 0, 0, 0}, {0, 0, 0, 1, 0}})
	view.Piece("로봇", &at.r, &at.c).Facing(&at.d)
	lesson.Code(f, "14503", "clean")
	count := 0
	clean := func() {
		count++
		markCleaned(view, at, count)
		kit.Step("%d행 %d열을 청소합니다. %d칸째입니다.", at.r+1, at.c+1, count).At("규칙 1: 청소")
	}
	clean()
	for i, m := range asWritten.moves(room, at) {
		if i == 0 && m.action == turn {
			kit.Step("주변에 더러운 칸이 있습니다. d = %d에서 왼쪽으로 돌면 d는 얼마일까요?", at.d).At("규칙 2: 회전").Ask(m.d)
		}
		switch at = m.pose; m.action {
		case turn:
			kit.Step("주변에 더러운 칸이 있으므로 왼쪽으로 돕니다. d = %d(%s)입니다.", at.d, directions[at.d]).At("규칙 2: 회전")
		case advance:
			kit.Step("앞 칸이 더러우므로 전진합니다. 행에 %d, 열에 %d만큼 더합니다.", steps[at.d][0], steps[at.d][1]).At("규칙 2: 전진")
			clean()
		case reverse:
			kit.Step("주변에 더러운 칸이 없으므로 후진합니다. 방향은 그대로입니다.").At("규칙 3: 후진")
		case halt:
			kit.Step("주변에 더러운 칸이 없고 뒤가 벽이므로 멈춥니다. 답은 %d입니다.", count).At("규칙 3: 멈춤")
		}
	}
}}

// Misread runs the rules as they are written beside a misreading of them.
var Misread = lesson.Figure{Name: "simulation-misread", Title: "한 문장을 잘못 읽으면", Draw: func(f *kit.Frame) {
	how := looksFirst + reading(f.Choice("잘못 읽은 규칙", misreadings...))
	room, view, at := readRoom(f, "맞게 읽은 로봇", grid.New[int](3, 3))
	right, wrong := asWritten.moves(room, at), how.moves(room, at)
	showRun(view, at, right)
	other := f.Grid("잘못 읽은 로봇", room, roomLooks...)
	other.Rows(kit.Span(1, 3))
	other.Columns(kit.Span(1, 3))
	showRun(other, at, wrong)

	paths := "동작도 모두 같습니다."
	for i := range min(len(right), len(wrong)) {
		if right[i] != wrong[i] {
			paths = fmt.Sprintf("%d번 동작부터 다릅니다.", i+1)
			break
		}
	}
	counts := agreements.Get(how, how.agreement)
	f.Caption("답은 %d칸과 %d칸이고, %s 3×3 방의 모든 입력 %s가지 중 %s가지(%d%%)에서 두 답이 같습니다.",
		cleanedBy(right), cleanedBy(wrong), paths, kit.Commas(counts[1]), kit.Commas(counts[0]), (200*counts[0]/counts[1]+1)/2)
}}

var agreements lesson.Memo[reading, [2]int]

// agreement counts the 3×3 rooms and starts in which a reading gets the right answer, and all of them.
func (how reading) agreement() (counts [2]int) {
	for walls := range 1 << 9 {
		room := grid.Of(3, 3, func(r, c int) int { return walls >> (3*r + c) & 1 })
		for start := range 9 * 4 {
			if at := (pose{start / 12, start / 4 % 3, start % 4}); room[at.r][at.c] == dirty {
				if counts[1]++; cleanedBy(how.moves(room, at)) == cleanedBy(asWritten.moves(room, at)) {
					counts[0]++
				}
			}
		}
	}
	return counts
}
