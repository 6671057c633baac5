package tromino

import (
	"testing"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
)

func TestTrominoHoleCountsFromTheBottomLeft(t *testing.T) {
	r := figuretest.Open(t, Tiling.Plain(), nil).Do("hole", "0 5").Says("(6, 8)", "21개")
	r.Do("k", 2).Says("(4, 4)", "5개")
	r.Do("paste", "5\r\n30 2\r\n").Says("(30, 2)", "341개")
}
