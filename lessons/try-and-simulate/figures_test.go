package tryandsimulate

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestLabPuzzleScoresTheWalls(t *testing.T) {
	r := figuretest.Open(t, LabPuzzle.Plain(), nil)
	tap := func(at string) *figuretest.Reader { return r.Do("_연구소 칠하기", at) }
	tap("1 1").Says("3개 더") // a virus takes no wall
	tap("0 2")
	tap("2 2").Says("0개입니다", "1개 더")
	tap("4 1").Says("13개입니다", "좋은 방법은 없습니다")
	tap("0 0").Says("벽이 4개")
	figuretest.Open(t, LabScores.Plain(), nil).Says("2,024가지 중 1가지", "13칸", "2칸입니다")
}

func TestPlayersEndOnTheSolversAnswers(t *testing.T) {
	random := rand.New(rand.NewPCG(19, 0))
	lab, labReader := [][]int{{2, 0, 0}, {0, 0, 1}, {2, 0, 0}}, figuretest.Open(t, LabPlayer.Plain(), nil)
	for range 8 {
		r, c := random.IntN(2), random.IntN(2)
		lab[r][c] = (lab[r][c] + 1) % 3
		want, _ := algo.LargestSafeArea(lab)
		labReader.Do("_원래 판 칠하기", fmt.Sprint(r, c)).Do("step", labReader.LastStep).Says(fmt.Sprintf("답은 %d입니다", want))
	}
	sea := [][]int{{0, 3, 0, 1, 0}, {2, 3, 0, 0, 0}, {0, 3, 9, 0, 1}, {0, 3, 2, 4, 4}, {1, 3, 0, 0, 2}}
	seaReader := figuretest.Open(t, SharkPlayer.Plain(), nil)
	for range 20 {
		r, c := []int{0, 1, 3, 4}[random.IntN(4)], random.IntN(5)
		sea[r][c] = (sea[r][c] + 1) % 5
		want, _ := algo.SharkSeconds(sea)
		seaReader.Do("_바다 칠하기", fmt.Sprint(r, c)).Do("step", seaReader.LastStep).Says(fmt.Sprintf("답은 %d초", want))
	}
}

func TestEveryOrderOfThreeWallsRepeatsTheWork(t *testing.T) {
	if ordered, once := (trial{4, true}).visits(), (trial{4, false}).visits(); ordered != 6*once || once < 364*2 {
		t.Errorf("%d visits and %d", ordered, once)
	}
}

func TestNoOrderOfDirectionsBreaksTiesByTheRule(t *testing.T) {
	figuretest.Open(t, SharkTies.Plain(), nil).Says("빨간 2칸", "24가지 중", "0가지")
}
