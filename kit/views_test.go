package kit

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
)

// shapeOf returns the first shape of a scene that has the text.
func shapeOf(t *testing.T, panel figure.Panel, text string) figure.Shape {
	t.Helper()
	i := slices.IndexFunc(panel.Scene.Shapes, func(s figure.Shape) bool { return s.Text == text })
	if i < 0 {
		t.Fatalf("no %q in %+v", text, panel.Scene.Shapes)
	}
	return panel.Scene.Shapes[i]
}

func TestGraphFollowsItsEdgesAndHoldsStill(t *testing.T) {
	r := open(t, func(f *Frame) {
		nodes, edges := []rune{}, [][]any{}
		g := f.Graph("", &nodes, &edges)
		nodes, edges = []rune("ab"), [][]any{{'a', 'b', 5}, {'b', 'a', 7}}
		g.PaintEdge('a', 'b', Red)
		g.Edge('a', 'b', 7).Paint(Blue)
		Step("")
		nodes, edges[0][2], edges = append(nodes, 'c'), 6, append(edges, []any{'b', 'c'})
		g.Edge('c', 'b').Write("새")
		g.Rename('a', "처음")
		g.PaintEdge('b', 'a', "")
		Step("")
		edges = edges[2:]
		Step("")
	})
	before := shapeOf(t, r.Panels[0], "b")
	expect(t, "the first step", r.Rows(0)[1:], "a b (5), b (7)", "b a (5), a (7)")
	expect(t, "one of two parallel edges", boxes(r.Panels[0], figure.Blue), "7")
	expect(t, "the other", boxes(r.Panels[0], figure.Red), "5")
	expect(t, "the second step", r.Do("step", 2).Rows(0)[1:], "처음 b (6), b (7)", "b 처음 (6), 처음 (7), c (새)", "c b (새)")
	expect(t, "the written edge", boxes(r.Panels[0], figure.Orange), "새")
	expect(t, "painted", append(boxes(r.Panels[0], figure.Red), boxes(r.Panels[0], figure.Blue)...))
	expect(t, "the third step", r.Do("step", 3).Rows(0)[1:], "처음", "b c (새)", "c b (새)")
	if after := shapeOf(t, r.Panels[0], "b"); after != before {
		t.Errorf("b moved from %+v to %+v", before, after)
	}
}

func TestGraphKeepsGivenPlacesAndRoots(t *testing.T) {
	r := open(t, func(f *Frame) {
		g := f.Graph("", "abc", []string{"ab", "bc"})
		g.Place("a", 100, 0)
		g.Place("b", 0, 0)
		g.Place("c", 0, 200)
		f.Graph("", "abc", []string{"ab", "bc"}).Root("b")
	})
	at := func(panel int, name string) figure.Shape { return shapeOf(t, r.Panels[panel], name) }
	if a, b, c := at(0, "a"), at(0, "b"), at(0, "c"); a.Y != b.Y || b.X != c.X || a.X <= b.X || (c.Y-b.Y+2)/(a.X-b.X) != 2 {
		t.Errorf("placed at %+v, %+v and %+v", a, b, c)
	}
	if a, b, c := at(1, "a"), at(1, "b"), at(1, "c"); a.Y != c.Y || b.Y >= a.Y || a.X >= b.X || b.X >= c.X {
		t.Errorf("hung at %+v, %+v and %+v", a, b, c)
	}
}

func TestBinaryTreeKeepsLeftAndRight(t *testing.T) {
	r := open(t, func(f *Frame) {
		heap, children := []int{10, 20}, map[string][2]string{"a": {"", "b"}, "b": {"c", ""}}
		view := f.Heap("", &heap)
		tree := BinaryTree(f, "", new("a"), func(n string) (any, string, string) { return n, children[n][0], children[n][1] })
		Step("")
		heap, children["c"] = append(heap, 30), [2]string{"", "a"}
		view.Mark(2)
		tree.Write("b", 9)
		Step("")
	})
	at := func(panel int, name string) figure.Shape { return shapeOf(t, r.Panels[panel], name) }
	if parent, child := at(0, "10"), at(0, "20"); child.X >= parent.X || child.Y <= parent.Y {
		t.Errorf("a heap's only child is at %+v, under %+v", child, parent)
	}
	if a, b, c := at(1, "a"), at(1, "b"), at(1, "c"); b.X <= a.X || c.X >= b.X || a.Y >= b.Y || b.Y >= c.Y {
		t.Errorf("right and then left is %+v, %+v and %+v", a, b, c)
	}
	expect(t, "the heap", r.Do("step", 2).Rows(0)[1:], "10 20 30", "20", "30")
	expect(t, "marked", boxes(r.Panels[0], figure.Orange), "30")
	expect(t, "a tree with a cycle", r.Rows(1)[1:], "a b", "b 9 c", "c ↻a", "↻a")
}

func TestStackStandsAndQueueLies(t *testing.T) {
	r := open(t, func(f *Frame) {
		var items []int
		f.StackOf("", &items)
		f.Queue("", &items)
		for i := range 20 {
			items = append(items, 100+i)
			Step("")
		}
	}).Do("step", 2)
	at := func(panel int, name string) figure.Shape { return shapeOf(t, r.Panels[panel], name) }
	if first, last := at(0, "100"), at(0, "101"); last.X != first.X || last.Y >= first.Y || at(0, "맨 위").Y != last.Y-1 {
		t.Errorf("the stack has %+v on %+v", last, first)
	}
	if first, last := at(1, "100"), at(1, "101"); last.Y != first.Y || last.X <= first.X || at(1, "앞").X >= at(1, "뒤").X {
		t.Errorf("the queue has %+v behind %+v", last, first)
	}
	expect(t, "the stack", r.Rows(0)[1:], "1번째 101", "2번째 100")
	expect(t, "the queue", r.Rows(1)[1:], "1번째 100", "2번째 101")
	if r.Do("step", 20); at(0, "119").Y >= at(0, "⋮ 9개").Y {
		t.Error("a tall stack must keep its top")
	}
	shapeOf(t, r.Do("step", 0).Panels[0], "비어 있음")
}

func TestMapKeepsItsKeysInOrder(t *testing.T) {
	r := open(t, func(f *Frame) {
		lists, seen := map[int][]string{10: {"a"}, 9: nil}, map[[2]int]struct{}{{1, 10}: {}, {1, 2}: {}}
		view := f.Map("", lists)
		f.Map("", &seen)
		Step("")
		lists[10][0], seen = "b", nil
		delete(lists, 9)
		view.Hide(10)
		Step("").Ask("b")
	})
	expect(t, "the map", r.Rows(0)[1:], "9 []", "10 [a]")
	expect(t, "the set", r.Rows(1)[1:], "[1 2]", "[1 10]")
	expect(t, "asked", r.Do("step", 2).Rows(0)[1:], "10 ?")
	expect(t, "answered", r.Do("guess", "b").Rows(0)[1:], "10 [b]")
	expect(t, "the emptied set", r.Rows(1)[1:])
}

func TestIntervalsLieWhereTheirNumbersSay(t *testing.T) {
	type meeting struct {
		start, end int
		name       string
	}
	r := open(t, func(f *Frame) {
		meetings := []meeting{{10, 30, "긴 것"}, {0, 10, "짧은 것"}}
		view := f.Intervals("", meetings)
		view.Mark(0, 1)
		Step("")
		slices.Reverse(meetings)
		view.Point("끝", 10)
		Step("")
	})
	bars := slices.DeleteFunc(slices.Clone(r.Panels[0].Scene.Shapes), func(s figure.Shape) bool { return s.Stroke != figure.Orange })
	if long, short := bars[0], bars[1]; short.X+short.W != long.X || (long.W+2)/short.W != 2 || short.Y <= long.Y {
		t.Errorf("10 to 30 is %+v, and 0 to 10 is %+v", long, short)
	}
	expect(t, "sorted", r.Do("step", 2).Rows(0)[1:], "짧은 것 0 10", "긴 것 10 30", "끝 10")
	for _, ends := range []any{[][2]int{}, [][2]int{{5, 5}}, [][2]int{{0, 1<<31 - 1}}, [][2]float64{{-0.25, 0.5}}, [][2]int{{1e18, 1e18 + 1}}} {
		if s := open(t, func(f *Frame) { f.Intervals("", ends) }).Panels[0].Scene; s.Width > 700 || len(s.Shapes) > 40 {
			t.Errorf("%v is %d wide, in %d shapes", ends, s.Width, len(s.Shapes))
		}
	}
}

func TestPieceMovesAndTurns(t *testing.T) {
	r := open(t, func(f *Frame) {
		row, column, direction := 0, 0, 0
		view := f.Grid("", []string{"ab"})
		view.Piece("말", &row, &column).Facing(&direction)
		view.Piece("뱀", new(0), new(1)).Facing(&direction, [2]int{1, 1}, [2]int{0, -1})
		column, direction = 1, 1
		Step("")
		column = 2
		Step("")
	})
	for step, want := range []string{"0 a 말↑ b 뱀↘", "0 a b 말→ 뱀←", "0 a b 뱀←"} {
		expect(t, "the board", r.Do("step", step).Rows(0)[1:], want)
	}
}

func TestWideBoardShrinksOnlyIfItHasNoText(t *testing.T) {
	r := open(t, func(f *Frame) {
		f.Grid("", [][]int{make([]int, 16)}, Look{})
		f.Grid("", [][]int{make([]int, 16)}, Look{}).Label(0, 0, 12)
	})
	if blank, written := r.Panels[0].Scene, r.Panels[1].Scene; blank.Scroll || !written.Scroll {
		t.Errorf("the blank board scrolls: %v, and the one with text: %v", blank.Scroll, written.Scroll)
	}
}

func TestViewsRefuseWhatTheyCannotDraw(t *testing.T) {
	for cause, draw := range map[string]func(*Frame){
		"127개까지":    func(f *Frame) { f.Heap("", Span(1, 128)) },
		"값을 127개":   func(f *Frame) { BinaryTree(f, "", new(1), func(n int) (any, int, int) { return n, n + 1, 0 }) },
		"맵이 있어야":    func(f *Frame) { f.Map("", []int{1}) },
		"끝이 시작보다":   func(f *Frame) { f.Intervals("", [][]int{{3, 1}}) },
		"구간은 시작과 끝": func(f *Frame) { f.Intervals("", [][]int{{3}}) },
		"받은 값: -1":  func(f *Frame) { f.Grid("", []string{"a"}).Piece("말", new(0), new(0)).Facing(new(-1)) },
		"40개까지":     func(f *Frame) { f.Graph("", Span(1, 41), []string{}) },
		"같은 자리":     func(f *Frame) { g := f.Graph("", "ab", []string{}); g.Place("a", 1, 1); g.Place("b", 1, 1) },
	} {
		if _, err := figureOf(draw).Render(context.Background(), figure.Request{}, nil); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
