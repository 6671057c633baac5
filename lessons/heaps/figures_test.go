package heaps

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestPilesAddUpTheCost(t *testing.T) {
	r := figuretest.Open(t, Piles.Plain(), nil).Do("_묶음의 크기", "1 1 1 1")
	click := func(columns ...int) *figuretest.Reader {
		for _, column := range columns {
			r.Do("_묶음", fmt.Sprint(0, column))
		}
		return r
	}
	click(0, 0).Says("4개 남았습니다")
	click(0, 1, 1, 2, 3, 0).Says("1×3 + 1×3 + 1×2 + 1×1 = 9", "1만큼 더")
	r.Do("_처음부터", 1)
	click(0, 1, 2, 3, 1, 2).Says("= 8", "없습니다")
}

func TestRepairNeedsTheSmallerChild(t *testing.T) {
	r := figuretest.Open(t, Repair.Plain(), nil)
	r.Do("_오른쪽 자식과 바꾸기", 1).Says("올라간 수(5)", "자식(3)").Do("_처음부터", 1)
	r.Do("_왼쪽 자식과 바꾸기", 1).Says("계속").Do("_오른쪽 자식과 바꾸기", 1).Do("_오른쪽 자식과 바꾸기", 1).Says("3번 바꾸어", "3입니다")
	r.Refuses("_왼쪽 자식과 바꾸기", 1, "자식이 없습니다")
}

func TestFiguresAgreeWithTheSolvers(t *testing.T) {
	random := rand.New(rand.NewPCG(24, 0))
	atEnd := func(r *figuretest.Reader) *figuretest.Reader { return r.Do("step", r.LastStep) }
	for range 30 {
		var values []int
		var classes [][2]int
		var text string
		for range 1 + random.IntN(mostPiles) {
			start, length := random.IntN(8), 1+random.IntN(5)
			values, classes, text = append(values, start+length), append(classes, [2]int{start, start + length}), fmt.Sprint(text, " ", start, "-", start+length)
		}
		if want, _ := algo.LeastMergeCost(values); mergedSmallestFirst(values)[0].cost != want {
			t.Errorf("%v: want the cost %d", values, want)
		}
		commands := slices.Concat(values, make([]int, len(values)))
		atEnd(figuretest.Open(t, Player.Plain(), nil).Do("_넣을 수 (0은 꺼내기)", commands)).Says(fmt.Sprint(slices.Sorted(slices.Values(values))))
		rooms, _ := algo.FewestRooms(classes)
		atEnd(figuretest.Open(t, Rooms.Plain(), nil).Do("_수업 (시작-끝)", text)).Says(fmt.Sprint(" ", rooms, "개"))
	}
}

func TestScanningIsQuadratic(t *testing.T) { figuretest.Open(t, Work.Plain(), nil).Says("9,801번") }
