package prefixsums

import (
	"fmt"
	"strings"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestRibbonFollowsDragsAndClicks(t *testing.T) {
	r := figuretest.Open(t, Ribbon.Plain(), nil).Says("18 − 5 = 13")
	r.Do("_구간", "0 2").Says("1번째부터 6번째", "18 − 0 = 18")
	r.Do("_구간", "0 9 0 8").Says("7번째부터 8번째", "22 − 18 = 4")
	r.Do("_j", 2).Says("2번째부터 2번째", "= 3")
}

func TestRectangleNeedsAllFourTerms(t *testing.T) {
	r := figuretest.Open(t, Rectangle.Plain(), nil).Says("= 10", "4개는 한 번 더하고 두 번")
	r.Do("_계산한 항의 수", 1).Says("14개가 아직")
	r.Do("_계산한 항의 수", 4).Says("= 26", "한 번씩")
}

func TestDifferenceEndsOnTheSumOfTheOrders(t *testing.T) {
	r := figuretest.Open(t, Difference.Plain(), nil)
	r.Do("step", r.LastStep).Says("[1 4 3 1 -2 -2]")
}

func TestWindowAccountsForEveryRange(t *testing.T) {
	for s := 1; s <= 23; s++ {
		want, _ := algo.ShortestRunReaching(s, []int{2, 3, 1, 4, 2, 6, 3, 1})
		r := figuretest.Open(t, Window.Plain(), nil).Do("_S", s)
		r.Do("step", r.LastStep).Says(fmt.Sprintf("답은 %d입니다", want))
		for left, row := range r.Rows(1)[1:] {
			if got := len(strings.Fields(row)) - 1; got != 8-left {
				t.Errorf("S = %d: a range in %q is neither summed nor struck out", s, row)
			}
		}
	}
}
