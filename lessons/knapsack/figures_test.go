package knapsack

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit/lesson"
)

func TestPuzzleWeighsTheBag(t *testing.T) {
	r := figuretest.Open(t, Puzzle.Plain(), nil)
	tap := func(name rune) *figuretest.Reader { return r.Do("_물건 칠하기", fmt.Sprint(name-'A', 0)) }
	tap('A').Says("30입니다", "17만큼 더")
	tap('B').Says("1만큼 넘었습니다")
	tap('A')
	tap('C')
	tap('D').Says("47입니다", "이보다 좋은 배낭은 없습니다")
	r.Do("_무게", "6 5").Says("24입니다", "6만큼 더")
	r.Refuses("_무게", "0", "1부터 30까지")
	figuretest.Open(t, Greedy.Plain(), nil).Says("47입니다", "모두")
}

func TestPlayersEndOnTheBestValue(t *testing.T) {
	random := rand.New(rand.NewPCG(12, 0))
	for range 40 {
		capacity := 1 + random.IntN(12)
		var weights, values []int
		var rows [][2]int
		for i := range 1 + random.IntN(5) {
			weights, values = append(weights, 1+random.IntN(7)), append(values, random.IntN(9))
			rows = append(rows, [2]int{weights[i], values[i]})
		}
		want, _ := algo.Knapsack(capacity, rows)
		for format, fig := range map[string]lesson.Figure{"칸의 %d입니다": Player, "가치는 %d입니다": Trace, "] = %d,": Row} {
			r := figuretest.Open(t, fig.Plain(), nil).Do("_용량", capacity).Do("_무게", weights).Do("_가치", values)
			r.Do("step", r.LastStep).Says(fmt.Sprintf(format, want))
		}
	}
}

func TestARowWalkedUpwardsReusesAnItem(t *testing.T) {
	r := figuretest.Open(t, Row.Plain(), nil).Do("_방향", 1).Do("_용량", 6)
	r.Do("step", r.LastStep).Says("dp[6] = 14", "A + A", "최대 가치는 12")
}

func TestWorkCountsCallsAndCells(t *testing.T) {
	figuretest.Open(t, Work.Plain(), nil).Do("_물건 수", 5).Says("호출 63번", "연산 505번")
}

func TestEveryStepMarksALineInEachLanguage(t *testing.T) {
	r := figuretest.Open(t, Player.Plain(), nil)
	for step := 1; step <= r.LastStep; step++ {
		if lines := r.Do("step", step).Current(); len(lines) != 4 {
			t.Errorf("step %d: %q", step, lines)
		}
	}
}
