package hanoi

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

var Puzzle = lesson.Figure{Name: "hanoi-puzzle", Title: "원판을 직접 옮겨 보기", Draw: showPuzzle}

func showPuzzle(f *kit.Frame) {
	n := discsSlider(f, 1, 8)
	// Each move is two digits, from and to.
	moves, held := f.State("이동 기록", ""), slices.Index([]string{"0", "1", "2", "3"}, f.State("집은 기둥", "0"))
	if held < 0 {
		f.Refuse("집은 기둥의 기록을 읽을 수 없습니다.")
	}
	if f.Button("되돌리기") {
		moves, held = moves[:max(0, len(moves)-2)], 0
	}
	if f.Button("처음부터") || f.Changed(Discs) {
		moves, held = "", 0
	}
	pegs := replayPegs(f, n, moves)

	mistake := f.State("실수", "")
	if f.Changed() {
		mistake = ""
	}
	if cell, from, touched := f.Clicked("기둥", 1, 3); touched {
		// A drag takes the disc that it starts from, whatever a click had lifted.
		if cell != from {
			held = from[1] + 1
		}
		switch peg := cell[1] + 1; {
		case pegs.Top(cmp.Or(held, peg)) == 0:
			held, mistake = 0, "empty"
		case held == 0:
			held = peg
		case held == peg:
			held = 0
		case !isLegal(pegs, held, peg):
			held, mistake = 0, "larger"
		default:
			pegs.Carry(1, held, peg)
			moves, held = fmt.Sprintf("%s%d%d", moves, held, peg), 0
		}
	}
	f.Set("이동 기록", moves)
	f.Set("집은 기둥", held)
	f.Set("실수", mistake)

	pegs.tabulate(f)
	remarks := map[string]string{"empty": "빈 기둥입니다. ", "larger": "큰 원판은 작은 원판 위에 놓을 수 없습니다. "}
	f.Caption("%s%s", remarks[mistake], judgePuzzle(f, n, moves, len(pegs[3]) == n))
	drawn := pegs.Draw(pegStyle{Lifted: held, Roles: [4]string{3: "목표"}})
	drawn.OnClick("기둥", "기둥을 눌러 원판을 집고, 놓을 기둥을 누르세요. 키보드: ← →, Enter", 1, 3)
	f.Scene("", drawn)
}

func isLegal(pegs *tower, from, to int) bool {
	return pegs.Top(from) != 0 && (pegs.Top(to) == 0 || pegs.Top(to) > pegs.Top(from))
}

func replayPegs(f *kit.Frame, n int, moves string) *tower {
	pegs := newTower(n)
	for ; moves != ""; moves = moves[2:] {
		if len(moves) < 2 || min(moves[0], moves[1]) < '1' || max(moves[0], moves[1]) > '3' || !isLegal(pegs, int(moves[0]-'0'), int(moves[1]-'0')) {
			f.Refuse("규칙에 맞지 않는 이동 기록입니다.")
		}
		pegs.Carry(1, int(moves[0]-'0'), int(moves[1]-'0'))
	}
	return pegs
}

// judgePuzzle compares with the shortest solution, of which there is only one.
func judgePuzzle(f *kit.Frame, n int, moves string, solved bool) string {
	shortest, made := hanoiMoves(f, n), len(moves)/2
	status := fmt.Sprintf("%d번 옮겼습니다.", made)
	if solved {
		status = fmt.Sprintf("%d번 만에 완성했습니다.", made)
	}
	for i, want := range shortest[:min(made, len(shortest))] {
		if moves[2*i:2*i+2] != fmt.Sprintf("%d%d", want.From, want.To) {
			return fmt.Sprintf("%s %d번째 이동에서 최단 풀이(%d번)를 놓쳤습니다. 그때 %d번 기둥에서 %d번 기둥으로 옮겨야 했습니다.", status, i+1, len(shortest), want.From, want.To)
		}
	}
	switch {
	case made == 0:
		return fmt.Sprintf("원판 %d개를 모두 3번 기둥으로 옮기세요. %d번이면 됩니다.", n, len(shortest))
	case made < len(shortest):
		return fmt.Sprintf("%s 아직 최단 풀이를 따라가고 있고, %d번 남았습니다.", status, len(shortest)-made)
	case made == len(shortest):
		return status + " 이보다 짧은 풀이는 없습니다!"
	}
	return fmt.Sprintf("%s 탑은 %d번째 이동에서 이미 완성되었습니다.", status, len(shortest))
}
