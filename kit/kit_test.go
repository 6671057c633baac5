package kit

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/internal/view/trace"
)

func figureOf(draw func(*Frame)) figure.Figure {
	return trace.Figure("1", "시험", func(h *trace.Handle) { draw((*Frame)(h)) })
}

func open(t *testing.T, draw func(*Frame)) *figuretest.Reader {
	t.Helper()
	return figuretest.Open(t, figureOf(draw), nil)
}

// boxes returns the texts of a scene's boxes that have the given outline.
func boxes(panel figure.Panel, stroke figure.Colour) (texts []string) {
	for _, shape := range panel.Scene.Shapes {
		if shape.Stroke == stroke && shape.Path == "" {
			texts = append(texts, shape.Text)
		}
	}
	return texts
}

func expect(t *testing.T, what string, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s: %q, want %q", what, got, want)
	}
}

func endless(n int) {
	defer Call("endless", n)()
	if n >= 0 {
		endless(n + 1)
	}
}

func TestAuthorsMistakesNameTheirCause(t *testing.T) {
	for cause, draw := range map[string]func(*Frame){
		"10,000단계":     func(f *Frame) { f.Growth("", "n", []int{1}).Add("", endless) },
		"100단계":        func(f *Frame) { f.Calls(""); endless(0) },
		"200,000번":     func(f *Frame) { f.Calls(""); fib(60) },
		"기록되지 않았":      func(f *Frame) { f.Calls("") },
		"끝나지 않은 호출":    func(*Frame) { Call("f") },
		"my reason":    func(*Frame) { panic("my reason") },
		"[2][0]에 접근":   func(f *Frame) { f.Table("dp", 2, 2).Get(2, 0) },
		"[-1]에 접근":     func(f *Frame) { f.Row("dp", 2).Set(-1, 0) },
		"2,500개까지":     func(f *Frame) { f.Table("dp", 1<<40, 1<<40) },
		"입력이 둘":        func(f *Frame) { f.Switch("a", true); f.Text("a", "") },
		"값은 1개":        func(f *Frame) { f.Lines("", "n", Span(1, 2)).Add("y", []int{1}) },
		"받은 것: string": func(f *Frame) { f.Bars("", "n", "a").Add("y", []string{"x"}) },
		"받은 것: int":    func(f *Frame) { f.Array("a", 3) },
		"없는 노드":        func(f *Frame) { f.Graph("g", Span(1, 2), [][]int{{1, 3}}) },
		"이름은 2개":       func(f *Frame) { f.Table("dp", 3, 1).Rows("가나") },
		"// @typo":     func(f *Frame) { f.Code("Go", "x++ // @add"); Step("").At("add"); Step("").At("typo") },
		"24개까지": func(f *Frame) {
			for {
				f.Array("a", "x")
			}
		},
		"1,000,000개": func(*Frame) {
			for {
				Step("again")
			}
		},
		"1,400개까지": func(f *Frame) {
			loop := &Node{}
			loop.Children = []*Node{loop}
			f.Tree("", loop)
		},
	} {
		_, err := figureOf(draw).Render(context.Background(), figure.Request{}, nil)
		if err == nil || !strings.Contains(err.Error(), cause) || trace.Current() != nil {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
