package bestvalue

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

func TestPuzzleJudgesEachClimb(t *testing.T) {
	r := figuretest.Open(t, StairsPuzzle.Plain(), nil).Do("_점수", "5 1 7 2")
	tap := func(stair int) *figuretest.Reader { return r.Do("_계단 칠하기", fmt.Sprint(4-stair, stair-1)) }
	tap(3).Says("3번 계단에는 한 번에 닿을 수 없습니다")
	tap(2).Says("지금까지 8점")
	tap(4).Says("2번부터 세 계단")
	tap(3).Says("3점으로 도착", "11점을 더")
	tap(2)
	tap(1)
	tap(3).Says("14점", "이보다 좋은 길은 없습니다")
	r.Refuses("_점수", "3 0", "1부터 10,000까지")
}

func TestStairsPlayerEndsOnABestClimb(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 0))
	for range 60 {
		scores := make([]int, 1+random.IntN(8))
		for i := range scores {
			scores[i] = 1 + random.IntN(9)
		}
		r := figuretest.Open(t, StairsPlayer.Plain(), nil).Do("_점수", scores)
		r.Do("step", r.LastStep)
		traced := make(climb, len(scores))
		for word := range strings.FieldsSeq(r.Caption) {
			var stair int
			if _, err := fmt.Sscanf(word, "%d", &stair); err == nil {
				traced[stair-1] = true
			}
		}
		want, _ := algo.ClimbStairs(scores)
		if rule, _ := traced.fault(); rule != "" || traced.total(scores) != want || bestClimb(scores).total(scores) != want {
			t.Fatalf("%v: %s, want %d points", scores, r.Caption, want)
		}
	}
}

func TestWaysDownToOne(t *testing.T) {
	r := figuretest.Open(t, ToOneGreedy.Plain(), nil).Says("1번 더", "가운데 1개")
	r.Do("_N", 9).Says("그리디도 가장 짧습니다", "가운데 0개")
	r = figuretest.Open(t, ToOnePlayer.Plain(), nil)
	r.Do("step", r.LastStep).Says("10 → 9 → 3 → 1")
	if got := r.Rows(0); !strings.HasSuffix(got[len(got)-1], "0 1 1 2 3 2 3 3 2 3") {
		t.Errorf("the table is %q", got)
	}
	// f(4) calls f(3) and f(2), f(3) calls f(2) and f(1), and each f(2) calls f(1) twice.
	figuretest.Open(t, Work.Plain(), nil).Do("_입력의 크기", 4).Says("호출 9번", "연산 4번")
	figuretest.Open(t, Work.Plain(), nil).Do("_문제", 1).Says("호출 299,423번", "연산 82번") // as the lesson quotes
}

func TestEveryStepMarksALineInEachLanguage(t *testing.T) {
	for _, fig := range []lesson.Figure{ToOnePlayer, StairsPlayer} {
		r := figuretest.Open(t, fig.Plain(), nil)
		for step := 1; step <= r.LastStep; step++ {
			if lines := r.Do("step", step).Current(); len(lines) != 4 {
				t.Errorf("%s, step %d: %q", fig.Name, step, lines)
			}
		}
	}
}

func TestDrawingShowsALongerWayOnlyIfItHasTheReadersNumber(t *testing.T) {
	for got, panels := range map[string]int{"4\n": 2, "99\n": 1, "": 1} {
		r := figuretest.Open(t, lesson.Figure{Draw: func(f *kit.Frame) { drawToOne(f, 10, "3", got) }}.Plain(), nil)
		if len(r.Panels) != panels || panels == 2 && !strings.HasSuffix(r.Panels[1].Title, "길: 4번") {
			t.Errorf("on %q: %s", got, r.JSON())
		}
	}
}

func TestChosenStairsOutlastAChangeOfTheirNumber(t *testing.T) {
	r := figuretest.Open(t, StairsPuzzle.Plain(), nil).Do("_점수", "4 7 9").Do("_계단 칠하기", "2 0").Do("_계단 칠하기", "1 1").Says("11점")
	r.Do("_점수", "4 7 9 8").Says("11점").Do("_점수", "4").Do("_점수", "4 7").Says("11점")
}
