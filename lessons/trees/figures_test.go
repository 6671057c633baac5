package trees

import (
	"math/rand/v2"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestHangKnowsTheLowestRoot(t *testing.T) {
	r := figuretest.Open(t, Hang.Plain(), nil).Says("높이는 5입니다", "높이가 3인")
	if got := r.Do("_루트", 4).Says("높이는 3입니다", "없습니다").Rows(1)[1]; got != "1 4 1 3" {
		t.Errorf("node 1 has the parent, depth and size %q", got)
	}
	r.Refuses("_간선", "1 2, 2 3, 3 1", "간선은 2개인데")
	r.Refuses("_간선", "1 2, 2 1, 3 4", "사이클")
}

func TestPlayersEndOnTheirOrders(t *testing.T) {
	r := figuretest.Open(t, Parents.Plain(), nil)
	r.Do("step", r.LastStep).Says("[1 4 6 5 8 7 2 3]")
	r = figuretest.Open(t, Walk.Plain(), nil)
	r.Do("step", r.LastStep).Says("전위 ABDECF, 중위 DBEACF, 후위 DEBFCA")
	r.Do("_노드 (위층부터, 빈자리는 점)", "* +- 1234")
	r.Do("step", r.LastStep).Says("후위 12+34-*")
}

func TestTheDrawnPathIsAsLongAsTheDiameter(t *testing.T) {
	random := rand.New(rand.NewPCG(27, 0))
	for range 200 {
		var edges [][]int
		var rows [][3]int
		for v := range 1 + random.IntN(mostDrawn-1) {
			edges = append(edges, []int{1 + random.IntN(v+1), v + 2, 1 + random.IntN(9)})
			rows = append(rows, [3]int(edges[v]))
		}
		want, _ := algo.TreeDiameter(rows)
		best := treeOf(edges).joinBranches(func(join) {})
		_, _, depth := treeOf(edges).hang(best.path[0])
		if best.old+best.new != want || depth[best.path[len(best.path)-1]] != want {
			t.Fatalf("%v: %+v, want a length of %d", edges, best, want)
		}
	}
}
