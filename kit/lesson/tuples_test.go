package lesson

import (
	"testing"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit"
)

func TestEdgesAreReadOrRefusedWithTheCause(t *testing.T) {
	r := figuretest.Open(t, Figure{Title: "간선", Draw: func(f *kit.Frame) {
		n, edges := Edges(f, "간선", "1 2 5", 3)
		f.Caption("%d %v", n, edges)
	}}.Plain(), nil)
	r.Do("_간선", " 3  1 0,1 3 9, ").Says("3 [[3 1 0] [1 3 9]]")
	for text, cause := range map[string]string{
		",": "1개부터 6개까지", "1 2 x": "정수가 아닌", "1 2 3 2 3 4": "3개씩", "1 4 1": "1부터 3까지",
		"1 1 1": "서로 다른", "1 2 -1": "0부터 99까지", "1 2 1, 1 2 3": "양 끝이 같습니다",
	} {
		r.Refuses("_간선", text, cause)
	}
}
