package kit

import (
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
)

func TestGapsAreNeitherDrawnNorPainted(t *testing.T) {
	r := open(t, func(f *Frame) {
		cells, view := f.Canvas("판", [][]int{{Gap, 0}, {0, Gap}}, Look{Name: "빈칸"}, Look{Name: "벽", Colour: Dark})
		view.Label(0, 1, "위")
		view.Write(1, 0, "아래")
		f.Caption("%v %d %d", cells[0][0] == Gap && cells[1][1] == Gap, cells[0][1], cells[1][0])
	})
	expect(t, "plain boxes", boxes(r.Panels[0], figure.Rule), "위")
	expect(t, "highlighted boxes", boxes(r.Panels[0], figure.Orange), "아래")
	r.Do("_판 칠하기", "0 0").Do("_판 칠하기", "0 1 0 0").Says("true 0 0")
	r.Do("_판 칠하기", "0 1").Do("_판 칠하기", "1 1 0 1").Says("true 1 0")
}
