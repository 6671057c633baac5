package tromino

import (
	"reflect"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson/lessontest"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestTrominoHoleCountsFromTheBottomLeft(t *testing.T) {
	r := figuretest.Open(t, Tiling.Plain(), nil).Do("hole", "0 5").Says("(6, 8)", "21개")
	r.Do("k", 2).Says("(4, 4)", "5개")
	r.Do("paste", "5\r\n30 2\r\n").Says("(30, 2)", "341개")
}

func TestRecursionTilesAroundEveryHoleAsTheJudgeDoes(t *testing.T) {
	for k := 1; k <= 4; k++ {
		side := 1 << k
		for i := range side * side {
			x, y := i%side+1, i/side+1
			floor := newTiling(k, x, y)
			cost := lessontest.Measure(t, func(*kit.Frame) { floor.solve() })
			want, _ := algo.Tromino(k, x, y)
			if err := algo.CheckTiling(floor.cells, k, x, y); err != nil || !reflect.DeepEqual(floor.cells, want) {
				t.Fatalf("k=%d x=%d y=%d: %v in %v", k, x, y, err, floor.cells)
			}
			if cost != (kit.Cost{Calls: (side*side - 1) / 3, Depth: k, Work: side*side - 1}) {
				t.Fatalf("k=%d: %+v", k, cost)
			}
		}
	}
}
