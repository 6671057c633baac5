package paper

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/algonote/algonote/algo"
	"github.com/algonote/algonote/internal/grid"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit/board"
)

func TestPaperFigures(t *testing.T) {
	figuretest.Open(t, Cuts.Plain(), nil).Says("흰색 조각 9개, 파란색 조각 7개")
	figuretest.Open(t, Reads.Plain(), nil).Says("풀이 1은 180칸", "올라오기는 64칸") // 64 + 4·16 + 12·4 + 4·1
	figuretest.Open(t, Calls.Plain(), nil).Says("1번", "21,845번", "21번")
	orders := figuretest.Open(t, Orders.Plain(), nil).Tables[0].Rows
	if want := []string{"4", "function(0, 2, 2, 4)", "f(2, 0, 2)"}; len(orders) != 22 || !slices.Equal(orders[4], want) {
		t.Errorf("orders %v, want 21 calls and %v", orders, want)
	}
	dragged := figuretest.Open(t, Cuts.Plain(), figure.Params{"input": board.Text(plainSheet(4))}).Do("paint", "0 0").Do("paint", "3 3 0 0")
	if want := "4\n1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1"; dragged.Params["input"] != want {
		t.Errorf("a drag painted %q, want %q", dragged.Params["input"], want)
	}
}

func TestDragThatLeftTheSheetPaintsNoLine(t *testing.T) {
	r := figuretest.Open(t, Cuts.Plain(), figure.Params{"input": board.Text(plainSheet(4))}).Do("paint", "0 0").Do("paint", "3 3 0 0 jump")
	if want := "4\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1"; r.Params["input"] != want {
		t.Errorf("painted %q, want %q", r.Params["input"], want)
	}
}

func TestEveryMethodAgreesWithBruteForce(t *testing.T) {
	verify := func(sheet [][]int) {
		want, _ := algo.PaperBrute(sheet)
		for method := range methods {
			c := newCutter(sheet, method)
			c.run()
			// Each cut adds four calls and three pieces.
			cuts := (want.White + want.Gray - 1) / 3
			if c.counts != [2]int{want.White, want.Gray} || method != mergeUp && len(c.visits) != 1+4*cuts || method == mergeUp && c.read != len(sheet)*len(sheet) {
				t.Fatalf("method %d on %v: %v in %d calls that read %d; want %v", method, sheet, c.counts, len(c.visits), c.read, want)
			}
		}
	}
	for _, side := range []int{1, 2, 4} {
		for pattern := range 1 << (side * side) {
			verify(grid.Of(side, side, func(r, c int) int { return pattern >> (r*side + c) & 1 }))
		}
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 100 {
		verify(randomSheet(32, rng))
	}
}
