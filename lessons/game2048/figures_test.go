package game2048

import (
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestGameTreeHoldsEveryNodeWithItsBoard(t *testing.T) {
	r := figuretest.Open(t, Tree.Plain(), nil).Says("64", "1,365")
	if boards := strings.Count(r.JSON(), `"board":`); boards != 1365 {
		t.Errorf("%d boards, want 1365", boards)
	}
	before := strings.Count(r.Do("moves", 12).JSON(), `"board":`)
	if after := strings.Count(r.Do("node", "/3").JSON(), `"board":`); after != before+4 {
		t.Errorf("opening a node took the tree from %d to %d nodes", before, after)
	}
	figuretest.Open(t, Work.Plain(), nil).Says("첫 방법은 5,120번", "답은 모두 64")
}

func TestGamePlayNamesTheFirstLosingMove(t *testing.T) {
	board := [][]int{{2, 2}, {0, 4}}
	r := figuretest.Open(t, Play.Plain(), figure.Params{"input": parts.GridText(board), "moves": "2"}).Says("8 타일")
	r.Do("swipe", "left").Says("아직 8")
	r.Do("right", "").Says("2번째 이동(→)", "방향: ↓↑")
	r.Do("undo", "").Do("swipe", "up").Says("최선에 닿았습니다")
	r.Do("swipe", "up").Says("←↑: ")
}

func TestStuckBoardSaysSo(t *testing.T) {
	r := figuretest.Open(t, Play.Plain(), figure.Params{"input": "2\n2 4\n4 2"}).Says("움직이는 타일이 없습니다")
	r.Do("left", "").Says("더 움직일 수 있는 타일이 없습니다")
}

func TestTileTooLargeIsRefusedInKorean(t *testing.T) {
	figuretest.Open(t, Play.Plain(), figure.Params{"input": "2\n1073741824 1073741824\n0 0"}).Refuses("left", "", "1,073,741,824까지만")
}

func TestCaptionsClaimOnlyWhatTheyCompared(t *testing.T) {
	if got := compareAnswers("모두", 64, 64, 32); !strings.Contains(got, "다릅니다") {
		t.Errorf("different answers: %q", got)
	}
	explained := 0
	for moves := 1; moves <= 7; moves++ {
		r := figuretest.Open(t, Work.Plain(), nil).Do("moves", moves)
		rows := r.Tables[0].Rows
		before, _ := figure.ParseInt(rows[len(rows)-2][1])
		last, _ := figure.ParseInt(rows[len(rows)-1][1])
		if strings.Contains(r.Caption, "다시 탐색") != (last > before) {
			t.Errorf("%d slides after %d: %s", last, before, r.Caption)
		}
		if last > before {
			explained++
		}
	}
	if explained == 0 {
		t.Error("the last method never did more work, so nothing was explained")
	}
}
