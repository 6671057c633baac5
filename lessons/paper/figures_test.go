package paper

import (
	"slices"
	"testing"

	"github.com/algonote/algonote/internal/lessons/parts"
	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestPaperFigures(t *testing.T) {
	figuretest.Open(t, Cuts.Plain(), nil).Says("흰색 조각 9개, 파란색 조각 7개")
	figuretest.Open(t, Reads.Plain(), nil).Says("풀이 1은 180칸", "올라오기는 64칸") // 64 + 4·16 + 12·4 + 4·1
	figuretest.Open(t, Calls.Plain(), nil).Says("1번", "21,845번", "21번")
	orders := figuretest.Open(t, Orders.Plain(), nil).Tables[0].Rows
	if want := []string{"4", "function(0,2,2,4)", "f(2,0,2)"}; len(orders) != 22 || !slices.Equal(orders[4], want) {
		t.Errorf("orders %v, want 21 calls and %v", orders, want)
	}
	dragged := figuretest.Open(t, Cuts.Plain(), figure.Params{"input": parts.GridText(plainSheet(4))}).Do("paint", "0 0").Do("paint", "3 3 0 0")
	if want := "4\n1 0 0 0\n0 1 0 0\n0 0 1 0\n0 0 0 1"; dragged.Params["input"] != want {
		t.Errorf("a drag painted %q, want %q", dragged.Params["input"], want)
	}
}

func TestDragThatLeftTheSheetPaintsNoLine(t *testing.T) {
	r := figuretest.Open(t, Cuts.Plain(), figure.Params{"input": parts.GridText(plainSheet(4))}).Do("paint", "0 0").Do("paint", "3 3 0 0 jump")
	if want := "4\n1 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 1"; r.Params["input"] != want {
		t.Errorf("painted %q, want %q", r.Params["input"], want)
	}
}
