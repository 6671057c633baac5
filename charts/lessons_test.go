package charts

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/figure"
)

func TestHanoiPlayerShowsEveryMoveOfTheShortestSolution(t *testing.T) {
	// Six discs are enough for the player to skip calls.
	shortest, _ := algo.HanoiBrute(6)
	for form := range hanoiForms {
		r := open(t, hanoiPlayer, figure.Params{"n": "6", "unit": "1"}).do("form", form)
		if r.LastStep != len(shortest) {
			t.Fatalf("%d steps, want %d", r.LastStep, len(shortest))
		}
		for i, move := range shortest {
			r.do("step", i+1).says(fmt.Sprintf("%d번째 이동: %d번 원판을 %d번 기둥에서 %d번", i+1, move.Disc, move.From, move.To))
		}
	}
}

func TestHanoiPlayerJumpsFarWithoutTheStepsBefore(t *testing.T) {
	r := open(t, hanoiPlayer, figure.Params{"n": "20", "unit": "1"})
	move, _ := algo.HanoiMove(20, 500_000)
	allocations := testing.AllocsPerRun(1, func() { r.do("step", 500_000) })
	r.says(fmt.Sprintf("500,000번째 이동: %d번 원판을 %d번 기둥에서 %d번", move.Disc, move.From, move.To))
	if allocations > 10_000 {
		t.Errorf("%v allocations for one step", allocations)
	}
	if r.do("unit", 0); r.LastStep != (3<<19-2)+(1<<20-1) {
		t.Errorf("%d steps, want every call and every move", r.LastStep)
	}
}

func TestPlayersPointAtTheRealLine(t *testing.T) {
	for _, c := range []struct {
		fig  figure.Figure
		step int
		want []string // the line of source, then the top of the stack
	}{
		{hanoiPlayer, 1, []string{"func (r *run) hanoi(num, from, by, to int) {", "hanoi(3,1,2,3)"}},
		{hanoiPlayer, 2, []string{"r.hanoi(num-1, from, to, by)", "hanoi(2,1,3,2)"}},
		{hanoiPlayer, 4, []string{"r.move(from, to)", "hanoi(1,1,2,3)"}},
		{paperPlayer, 5, []string{"p.function(startX, midY, midX, endY)", "function(0,2,2,4)"}},
		{trominoPlayer, 2, []string{"t.place(holes, hole)", "cover(0, 0, 8, {7, 0})"}},
		{sumsPlayer, 11, []string{"dp.set(1, i, dp.at(0, i-2)+dp.at(2, i-2))"}},
		{gameSlide, 3, []string{"g.merge()"}},
		{gamePlayer, 2, []string{"g.backtrack(append(chosen, dir))", "BT(←)"}},
	} {
		if got := open(t, c.fig, nil).do("step", c.step).current(); !slices.Equal(got, c.want) {
			t.Errorf("%s, step %d: %q, want %q", c.fig.Name, c.step, got, c.want)
		}
	}
}

func TestHanoiPuzzleSaysWhereTheShortestSolutionWasLost(t *testing.T) {
	r := open(t, hanoiPuzzle, figure.Params{"n": "2"})
	move := func(from, to int) *reader { return r.do("peg", fmt.Sprint(0, from-1)).do("peg", fmt.Sprint(0, to-1)) }
	move(1, 2).says("2번 남았습니다")
	move(1, 2).says("놓을 수 없습니다", "1번 옮겼습니다")
	move(2, 3).says("2번째 이동에서", "1번 기둥에서 3번 기둥으로")
	r.do("undo", "")
	move(1, 3)
	move(2, 3).says("3번 만에 완성")
}

func TestPaperFigures(t *testing.T) {
	open(t, paperCuts, nil).says("흰색 조각 9개, 회색 조각 7개")
	open(t, paperReads, nil).says("풀이 1은 180칸", "올라오기는 64칸") // 64 + 4·16 + 12·4 + 4·1
	open(t, paperCalls, nil).says("1번", "21,845번", "21번")
	orders := open(t, paperOrders, nil).Table
	if want := []string{"4", "function(0,2,2,4)", "f(2,0,2)"}; len(orders) != 22 || !slices.Equal(orders[4], want) {
		t.Errorf("orders %v, want 21 calls and %v", orders, want)
	}
	dragged := open(t, paperCuts, figure.Params{"input": gridText(plainSheet(4))}).do("paint", "0 0").do("paint", "3 3 0 0")
	if want := "4\n1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1"; dragged.Params["input"] != want {
		t.Errorf("a drag painted %q, want %q", dragged.Params["input"], want)
	}
}

func TestTrominoHoleCountsFromTheBottomLeft(t *testing.T) {
	r := open(t, trominoTiling, nil).do("hole", "0 5").says("(6, 8)", "21개")
	r.do("k", 2).says("(4, 4)", "5개")
	r.do("paste", "5\r\n30 2\r\n").says("(30, 2)", "341개")
}

func TestSumsFigures(t *testing.T) {
	r := open(t, sumsPlayer, nil).do("step", 10).says("DP[0][4] = DP[1][3] + DP[2][3] = 1 + 1 = 2").do("cell", "1 4")
	if got, want := r.Panels[2].Listing, []figure.Line{{Text: "2+1+2"}, {Text: "3+2"}}; !reflect.DeepEqual(got, want) {
		t.Errorf("DP[1][5] lists %v, want %v", got, want)
	}
	open(t, sumsGrowth, nil).do("rule", int(algo.Parity)).do("n", 64).says("53,560,898,629,395,777") // tribonacci, past 2^53
	open(t, sumsFar, nil).do("rule", int(algo.Unordered)).do("n", int(1e18)).says("83,333,333,333,333,333,833,333,333,333,333,334")
	tree := open(t, sumsTree, figure.Params{"rule": "2", "n": "5"}).says("호출은 14번", "10개")
	if graph := tree.do("memo", 1).says("10칸", "4번").json(); !strings.Contains(graph, `"type":"graph"`) {
		t.Errorf("memoisation drew no graph: %.200s", graph)
	}
}

func TestGameTreeHoldsEveryNodeWithItsBoard(t *testing.T) {
	r := open(t, gameTree, nil).says("64", "1,365")
	if boards := strings.Count(r.json(), `"board":`); boards != 1365 {
		t.Errorf("%d boards, want 1365", boards)
	}
	before := strings.Count(r.do("moves", 12).json(), `"board":`)
	if after := strings.Count(r.do("node", "/3").json(), `"board":`); after != before+4 {
		t.Errorf("opening a node took the tree from %d to %d nodes", before, after)
	}
	open(t, gameWork, nil).says("5,120번에서")
}

func TestGamePlayNamesTheFirstLosingMove(t *testing.T) {
	board := [][]int{{2, 2}, {0, 4}}
	r := open(t, gamePlay, figure.Params{"input": gridText(board), "moves": "2"}).says("8 타일")
	r.do("swipe", "left").says("아직 8")
	r.do("right", "").says("2번째 이동(→)", "방향: ↓↑")
	r.do("undo", "").do("swipe", "up").says("최선에 닿았습니다")
	r.do("swipe", "up").says("←↑: ")
}
