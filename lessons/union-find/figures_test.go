package unionfind

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit/lesson"
)

func TestTheSamePressesStayShallowBySize(t *testing.T) {
	r := figuretest.Open(t, Game.Plain(), nil).Says("집합은 6개", "2번 올라가야")
	for x := 3; x < elements; x++ {
		r.Do("_원소", fmt.Sprint(0, x)).Do("_원소", "0 0")
	}
	r.Says("집합은 1개", "7번 올라가야")
	r.Do("_작은 쪽을 큰 쪽 밑에 붙이기", 1).Says("1번 올라가야")
}

func TestPlayersEndOnTheirAnswers(t *testing.T) {
	for want, fig := range map[string]lesson.Figure{"[NO YES YES]": Player, "합은 18": Kruskal, "[3 4 5 2 1 6]": Order} {
		r := figuretest.Open(t, fig.Plain(), nil)
		r.Do("step", r.LastStep).Says(want)
	}
	r := figuretest.Open(t, Order.Plain(), nil).Do("_간선 (앞 뒤)", "1 2, 2 3, 3 2, 3 4")
	r.Do("step", r.LastStep).Says("[2 3 4]", "사이클")
}

func TestExchangesEndOnAMinimumTree(t *testing.T) {
	r := figuretest.Open(t, Exchange.Plain(), nil).Says("합이 22", "2–4")
	r.Do("_맞바꾸기", "").Says("합이 21").Do("_맞바꾸기", "").Says("합이 18", "않습니다")
	r.Do("_고르기", "0 0").Says("사이클이 있습니다").Do("_고르기", "0 0").Do("_고르기", "0 2").Says("2개의 집합")

	random := rand.New(rand.NewPCG(28, 0))
	for range 100 {
		var edges [][]int
		var rows [][3]int
		for _, pair := range random.Perm(25) {
			if e := []int{1 + pair/5, 1 + pair%5, random.IntN(6)}; e[0] < e[1] {
				edges, rows = append(edges, e), append(rows, [3]int(e))
			}
		}
		tree := withoutCycles(5, edges)
		for in, out := exchange(5, edges, tree); in != nil; in, out = exchange(5, edges, tree) {
			tree = append(slices.DeleteFunc(tree, func(e []int) bool { return slices.Equal(e, out) }), in)
		}
		if want, _ := algo.SpanningWeight(5, rows); weightOf(tree) != want {
			t.Fatalf("%v: stopped at %v, want a weight of %d", edges, tree, want)
		}
	}
}
