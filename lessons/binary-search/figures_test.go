package binarysearch

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

func open(t *testing.T, fig lesson.Figure) *figuretest.Reader {
	return figuretest.Open(t, fig.Plain(), nil)
}

func atEnd(r *figuretest.Reader) *figuretest.Reader { return r.Do("step", r.LastStep) }

func TestSawFiguresAgreeWithAlgo(t *testing.T) {
	const label = "_필요한 길이 M"
	for need := 1; need <= 60; need++ {
		best, _ := algo.SawHeight(need, []int{7, 14, 4, 11, 16, 9})
		r := open(t, Saw).Do(label, need).Do("_톱의 높이 H", best).Says("성공")
		if r.Do("_톱의 높이 H", best+1).Says("내려야"); best > 0 {
			r.Do("_톱의 높이 H", best-1).Says("더 올려도")
		}
		open(t, Yield).Do(label, need).Says(fmt.Sprintf("높이 %d까지", best))
		atEnd(open(t, SawPlayer).Do(label, need)).Says(fmt.Sprintf("답은 %d입니다", best))
	}
	atEnd(open(t, SawPlayer)).Says("17가지 가운데 4가지")
	open(t, Saw).Refuses("_나무의 높이", "3 4", "높이의 합(7)")
	open(t, Saw).Refuses("_나무의 높이", "30", "0부터 20까지")
}

func TestPlayerFindsWhatIsThere(t *testing.T) {
	a := []int{5, 1, 3, 3, 7}
	for x := range 9 {
		fact := "없습니다"
		if slices.Contains(a, x) {
			fact = "있습니다"
		}
		atEnd(open(t, Player).Do("_배열", a).Do("_찾는 수 x", x)).Says(fact)
	}
	atEnd(open(t, Player)).Says("a[5] = 42")
}

func TestPlayersAskAndMarkALineInEachLanguage(t *testing.T) {
	for want, fig := range map[string]lesson.Figure{"답: hi": Player, "답: 10": SawPlayer} {
		r := open(t, fig)
		var answers []string
		for step := 1; step < r.LastStep; step++ {
			if r.Do("reveal", step); len(r.Current()) != 4 {
				t.Errorf("%s, step %d marks %q", fig.Name, step, r.Current())
			}
			if r.Question != nil {
				answers = append(answers, r.Question.Result)
			}
		}
		if !slices.Equal(answers, []string{want}) {
			t.Errorf("%s asks for %q, want %q", fig.Name, answers, want)
		}
	}
}

func TestDoublingAddsOneLook(t *testing.T) {
	open(t, Work).Says("순차 탐색 연산 64번, 이분 탐색 연산 7번").
		Do("_두 배로 늘리는 횟수", 20).Says("순차 탐색 연산 1,048,576번, 이분 탐색 연산 21번")
}

func TestCounterexamplesCountBothAnswers(t *testing.T) {
	r := open(t, lesson.Figure{Draw: func(f *kit.Frame) {
		drawWrongMembers(f, []int{8, 2}, []int{8, 2, 5}, "1\n1\n0\n", "1\n0\n0\n")
		drawWrongCut(f, 3, []int{2, 5}, "2\n", "3\n")
		drawWrongPieces(f, 3, []int{4, 9}, "4\n", "5\n")
		drawWrongPieces(f, 1, []int{1}, "1\n", "0\n")
	}})
	facts := []string{"x = 2: 있습니다", "H = 2: 잘린 길이 3", "H = 3: 잘린 길이 2", "정답 4: 조각 3개", "내 답 5: 조각 1개", "정답 1: 조각 1개"}
	if len(r.Panels) != len(facts) {
		t.Fatalf("%d panels, want %d", len(r.Panels), len(facts))
	}
	for i, fact := range facts {
		if !strings.Contains(r.Panels[i].Title, fact) {
			t.Errorf("panel %d is %q, want %q in it", i, r.Panels[i].Title, fact)
		}
	}
}

func TestXReachesEveryNumberOfTheArray(t *testing.T) {
	r := figuretest.Open(t, Player.Plain(), nil).Do("_배열", "-4 5 300").Do("_찾는 수 x", 300)
	r.Do("step", r.LastStep).Says("a[2] = 300").Do("_찾는 수 x", 301).Do("_찾는 수 x", -5)
}
