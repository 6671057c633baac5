package greedy

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestLineSaysWhatASwapChanged(t *testing.T) {
	r := figuretest.Open(t, Line.Plain(), nil).Says("20분 더")
	r.Do("_사람", "1 0").Says("B는 5분 일찍, A는 2분 늦게", "59분에서 56분")
	r.Do("_걸리는 시간", "2 1").Do("_사람", "0 0").Says("5분에서 4분", "좋은 줄은 없습니다")
	r.Refuses("_걸리는 시간", "0", "1부터 20까지")
}

func TestEachKeyBreaksMoreTies(t *testing.T) {
	r := figuretest.Open(t, Keys.Plain(), nil).Says("3명")
	r.Do("_쓰는 기준의 수", 3).Says("1명").Do("_쓰는 기준의 수", 4).Says("모든 학생")
}

func TestOnlyTheEarliestEndFindsTheBest(t *testing.T) {
	r := figuretest.Open(t, Rules.Plain(), nil).Says("3개를", "4개까지")
	r.Do("_기준", 1).Says("3개를", "4개까지").Do("_기준", 2).Says("4개를", "없습니다")
	r.Do("_회의 (시작-끝)", "1~2, 2–2").Says("2개를")
	r.Refuses("_회의 (시작-끝)", "3-1", "0 이상")
	r.Refuses("_회의 (시작-끝)", "1 4", "붙여 적으세요")
}

func TestEveryExchangeKeepsAScheduleValidAndNoShorter(t *testing.T) {
	random := rand.New(rand.NewPCG(22, 0))
	for range 500 {
		intervals := make([][2]int, 1+random.IntN(len(names)))
		for i := range intervals {
			start := random.IntN(9)
			intervals[i] = [2]int{start, start + random.IntN(4)}
		}
		all := scheduleOf(intervals)
		greedy := all.sorted(byEnd).takenInOrder()
		if want, _ := algo.MostMeetings(intervals); len(greedy) != want || len(all.best(nil)) != want {
			t.Fatalf("%v: %v, want %d", intervals, greedy, want)
		}
		var mine schedule
		for range 6 {
			mine = mine.toggled(all[random.IntN(len(all))])
		}
		for !slices.Equal(mine, greedy) {
			next, out, in := exchange(mine, greedy)
			if len(next.takenInOrder()) < max(len(next), len(mine)) || agreeing(next, greedy) <= agreeing(mine, greedy) || out.name != "" && in.end > out.end {
				t.Fatalf("%v: %v became %v", intervals, mine, next)
			}
			mine = next
		}
	}
}

func TestExchangeFollowsTheReader(t *testing.T) {
	r := figuretest.Open(t, Exchange.Plain(), nil)
	r.Do("_하나 교환하기", 1).Says("C를 빼고 B를", "3 ≤ 4")
	r.Do("_하나 교환하기", 1).Do("_하나 교환하기", 1).Do("_하나 교환하기", 1).Says("I를 더", "3개는 4개가")
	r.Do("_회의", "0 0").Do("_하나 교환하기", 1).Says("A를 빼고 B를")
	r = figuretest.Open(t, Player.Plain(), nil)
	r.Do("step", r.LastStep).Says("4개")
}
