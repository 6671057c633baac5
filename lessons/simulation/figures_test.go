package simulation

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestRobotGameTakesOnlyTheRightAction(t *testing.T) {
	r := figuretest.Open(t, RobotGame.Plain(), nil)
	r.Do("_전진", "").Says("전진은 아닙니다", "먼저 돕니다")
	for range 3 {
		r.Do("_왼쪽으로 회전", "").Says("맞습니다").Do("_전진", "").Says("맞습니다")
	}
	r.Do("_멈춤", "").Says("뒤는 벽이 아닙니다").Do("_후진", "").Do("_멈춤", "").Says("6칸 중 4칸")
}

func TestTheRobotCleansAsTheSolverSays(t *testing.T) {
	random := rand.New(rand.NewPCG(18, 0))
	for range 200 {
		room := grid.Of(6, 7, func(r, c int) int {
			if r%5 == 0 || c%6 == 0 || random.IntN(5) == 0 {
				return wall
			}
			return dirty
		})
		at := pose{1 + random.IntN(4), 1 + random.IntN(5), random.IntN(4)}
		room[at.r][at.c] = dirty
		if want, _ := algo.CleanedCells(at.r, at.c, at.d, room); cleanedBy(asWritten.moves(room, at)) != want {
			t.Fatalf("%v from %v: want %d", room, at, want)
		}
	}
}

func TestSnakePlayerEndsWhenTheSolverSays(t *testing.T) {
	random := rand.New(rand.NewPCG(18, 1))
	r := figuretest.Open(t, SnakePlayer.Plain(), nil)
	r.Do("step", r.LastStep).Says("8초", "꼬리")
	for range 30 {
		var turns []algo.SnakeTurn
		text := ""
		for second := 2 + random.IntN(2); second < 15; second += 1 + random.IntN(2) {
			turns = append(turns, algo.SnakeTurn{Second: second, Side: string("LDDD"[random.IntN(4)])})
			text += fmt.Sprint(second, " ", turns[len(turns)-1].Side, ", ")
		}
		want, _ := algo.SnakeGameOver(5, [][2]int{{1, 2}, {1, 4}, {3, 4}}, turns)
		r.Do("_회전", text).Do("step", r.LastStep).Says(fmt.Sprintf("%d초: ", want), "끝납니다")
	}
	r.Refuses("_회전", "3R", "L 또는 D")
}

func TestSnakeWorkCountsCells(t *testing.T) {
	figuretest.Open(t, SnakeWork.Plain(), nil).Do("_초", 10).Says("2,020번", "30번")
}

func TestSpreadingIntoACopyIgnoresTheOrder(t *testing.T) {
	r := figuretest.Open(t, Spreading.Plain(), nil)
	for order := range 2 {
		r.Do("_순서", order).Do("step", r.LastStep).Says("[0 20 60 20 0]", "틀립니다")
	}
	r.Do("_먼지", "4 0 0").Do("step", r.LastStep).Says("같습니다")
}
