package hanoi

import (
	"fmt"
	"testing"

	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson/lessontest"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestHanoiPlayerShowsEveryMoveOfTheShortestSolution(t *testing.T) {
	// Nine discs are enough for the player to skip calls.
	shortest, _ := algo.HanoiBrute(9)
	for form := range formNames {
		r := figuretest.Open(t, Player.Plain(), figure.Params{"n": "9", "unit": "1"}).Do("form", form)
		if r.LastStep != len(shortest) {
			t.Fatalf("%d steps, want %d", r.LastStep, len(shortest))
		}
		for i, move := range shortest {
			r.Do("step", i+1).Says(fmt.Sprintf("%d번째 이동: %d번 원판을 %d번 기둥에서 %d번", i+1, move.Disc, move.From, move.To))
		}
	}
}

func TestHanoiPlayerJumpsFarWithoutTheStepsBefore(t *testing.T) {
	r := figuretest.Open(t, Player.Plain(), figure.Params{"n": "20", "unit": "1"})
	move, _ := algo.HanoiMove(20, 500_000)
	allocations := testing.AllocsPerRun(1, func() { r.Do("step", 500_000) })
	r.Says(fmt.Sprintf("500,000번째 이동: %d번 원판을 %d번 기둥에서 %d번", move.Disc, move.From, move.To))
	if allocations > 10_000 {
		t.Errorf("%v allocations for one step", allocations)
	}
	if r.Do("unit", 0); r.LastStep != (3<<19-2)+(1<<20-1) {
		t.Errorf("%d steps, want every call and every move", r.LastStep)
	}
}

func TestHanoiPuzzleSaysWhereTheShortestSolutionWasLost(t *testing.T) {
	r := figuretest.Open(t, Puzzle.Plain(), figure.Params{"n": "2"})
	move := func(from, to int) *figuretest.Reader {
		return r.Do("peg", fmt.Sprint(0, from-1)).Do("peg", fmt.Sprint(0, to-1))
	}
	move(1, 2).Says("2번 남았습니다")
	move(1, 2).Says("놓을 수 없습니다", "1번 옮겼습니다")
	move(2, 3).Says("2번째 이동에서", "1번 기둥에서 3번 기둥으로")
	r.Do("undo", "")
	move(1, 3)
	move(2, 3).Says("3번 만에 완성")
}

func TestDragMovesTheDiscThatItStartsFrom(t *testing.T) {
	for _, lifted := range []string{"0 0", "0 1"} {
		r := figuretest.Open(t, Puzzle.Plain(), figure.Params{"moves": "12"}).Do("peg", lifted).Do("peg", "0 2 0 0")
		if r.Params["moves"] != "1213" || r.Params["held"] != "0" {
			t.Errorf("after a click on %q and a drag: %v", lifted, r.Params)
		}
	}
	figuretest.Open(t, Puzzle.Plain(), nil).Do("peg", "0 2 0 1").Says("빈 기둥")
}

func TestPlayerReachesTheLastMoveOfThirtyDiscs(t *testing.T) {
	r := figuretest.Open(t, Player.Plain(), figure.Params{"n": "30"})
	r.Do("step", r.LastStep).Says("1,073,741,823번째 이동: 1번 원판")
}

func TestTreeAndPlayerMakeTheSameCalls(t *testing.T) {
	for n := 1; n <= 10; n++ {
		for form, want := range map[form]int{threeCalls: 3<<(n-1) - 2, twoCalls: 1<<n - 1} {
			cost := lessontest.Measure(t, func(*kit.Frame) { form.solve(n) })
			r := figuretest.Open(t, Player.Plain(), figure.Params{"n": fmt.Sprint(n), "form": fmt.Sprint(int(form))})
			if cost.Calls != want || r.LastStep != want+1<<n-1 {
				t.Errorf("n = %d, form %d: %d calls and %d steps, want %d calls", n, form, cost.Calls, r.LastStep, want)
			}
		}
	}
}
