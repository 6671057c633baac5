package stacksqueues

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestBracketsNameWhatIsWrong(t *testing.T) {
	r := figuretest.Open(t, Brackets.Plain(), nil).Says("5번째")
	r.Do("_뒤집기", "0 4").Says("2개가 남습니다").Do("_뒤집기", "0 5").Says("올바른")
	r.Refuses("_괄호", "(a)", "괄호만")
}

func TestSignalsReachOnlyTowersThatAreNotHidden(t *testing.T) {
	r := figuretest.Open(t, Signal.Plain(), nil)
	r.Do("_신호", "0 0").Says("어느 탑에도").Do("_신호", "1 0").Says("3번").Do("_신호", "2 0").Says("5번")
	r.Do("_신호", "4 0").Says("7번").Do("_신호", "10 0").Says("8번", "회색 탑 4개")
	r.Refuses("_탑의 높이", "2 2", "서로 다른")
}

func TestPlayersAgreeWithTheSolvers(t *testing.T) {
	random := rand.New(rand.NewPCG(23, 0))
	atEnd := func(r *figuretest.Reader) *figuretest.Reader { return r.Do("step", r.LastStep) }
	for range 20 {
		heights, priorities, text := random.Perm(1+random.IntN(mostJobs)), []int{}, "c"
		for i := range heights {
			heights[i]++
			priorities, text = append(priorities, 1+random.IntN(3)), text+[]string{"a", "b", "ab"}[random.IntN(3)]
		}
		r := atEnd(figuretest.Open(t, TowerPlayer.Plain(), nil).Do("_탑의 높이", heights))
		if want := strings.Trim(fmt.Sprint(algo.NearestTallerOnLeft(heights)), "[]"); !strings.Contains(strings.Join(r.Rows(1), "\n"), want) {
			t.Errorf("%v: %q, want %s", heights, r.Rows(1), want)
		}
		turn, _ := algo.PrintingTurn(0, priorities)
		atEnd(figuretest.Open(t, Printer.Plain(), nil).Do("_중요도", priorities)).Says(fmt.Sprint("A는 ", turn, "번째"))
		rest, _ := algo.AfterExplosions(text, "ab")
		if r := atEnd(figuretest.Open(t, Explosion.Plain(), nil).Do("_문자열", text).Do("_폭발 문자열", "ab")); !strings.HasSuffix(r.Caption, " "+rest) {
			t.Errorf("%s: %s, want %s", text, r.Caption, rest)
		}
	}
}

func TestRisingTowersMakeLookingLeftQuadratic(t *testing.T) {
	figuretest.Open(t, TowerWork.Plain(), nil).Says("4,950번", "스택 연산 99번")
}
