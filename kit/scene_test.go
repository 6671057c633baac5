package kit

import (
	"fmt"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/internal/view/trace"
)

func openLive(t *testing.T, draw func(*Frame)) *figuretest.Reader {
	return figuretest.Open(t, trace.Figure("1", "", func(h *trace.Handle) { draw((*Frame)(h)) }), nil)
}

func TestStateOutlastsButtonsAndClicks(t *testing.T) {
	r := openLive(t, func(f *Frame) {
		pressed := f.State("누른 칸", "")
		if cell, _, ok := f.Clicked("칸", 1, 3); ok {
			pressed += fmt.Sprint(cell[1])
		}
		if f.Button("지우기") {
			pressed = ""
		}
		f.Set("누른 칸", pressed)
		s := &Scene{Width: 90, Height: 30}
		s.OnClick("칸", "", 1, 3)
		f.Scene("", s)
		f.Caption("[%s] %v", pressed, f.Changed())
	}).Says("[] false")
	touch := r.Panels[0].Scene.Touch
	r.Do(touch.Event, "0 2").Do(touch.Event, "0 0").Says("[20] true").Do("", "").Says("[20] false").Do("_지우기", "").Says("[]")
	if r.Refuses(touch.Event, "0 3", "그림 밖"); touch.W != 30 {
		t.Errorf("a cell is %d wide", touch.W)
	}
}

func TestSceneFollowsTheSteps(t *testing.T) {
	r := openLive(t, func(f *Frame) {
		s := &Scene{Width: 10, Height: 10, Shapes: []Shape{{Fill: Blue, Stroke: Blue}}}
		f.Scene("", s)
		for s.Shapes[0].X < 3 {
			s.Shapes[0].X++
			Step("")
		}
	})
	for step := range 4 {
		if shape := r.Do("step", step).Panels[0].Scene.Shapes[0]; shape.X != step || shape.Fill != "blue-soft" || shape.Stroke != "blue" {
			t.Errorf("step %d: %+v", step, shape)
		}
	}
}

func TestBadSceneIsRefused(t *testing.T) {
	untouchable := &Scene{Width: 1, Height: 1}
	untouchable.OnClick("칸", "", 0, 0)
	for cause, s := range map[string]*Scene{
		"장면": nil, "Width": {}, "PerRow": {Width: 1, Height: 1, PerRow: 4}, "누를 칸": untouchable,
		"색은 없습니다": {Width: 1, Height: 1, Shapes: []Shape{{Fill: "pink"}}},
	} {
		openLive(t, func(f *Frame) {
			if f.Button("그리기") {
				f.Scene("", s)
			}
		}).Refuses("_그리기", "", cause)
	}
}

func TestSkippedCallsLeaveEveryStepAsItWas(t *testing.T) {
	var runs [2]*figuretest.Reader
	for i := range runs {
		runs[i] = openLive(t, func(f *Frame) {
			leaves := 0
			Follow(f, &leaves, func(leaves int, _ bool) { f.List("", []int{leaves}) })
			f.Stack()
			var split func(n int)
			split = func(n int) {
				defer Call("split", n)()
				if i == 1 && Skip(n) {
					leaves += 1 << n
					return
				}
				if Step("%d", n); n == 0 {
					leaves++
					return
				}
				split(n - 1)
				split(n - 1)
			}
			split(5)
			f.Caption("잎 %d개", leaves)
		})
	}
	for step := range runs[0].LastStep + 1 {
		if whole, skipping := runs[0].Do("step", step).JSON(), runs[1].Do("step", step).JSON(); whole != skipping {
			t.Fatalf("step %d:\n%s\nwant\n%s", step, skipping, whole)
		}
	}
	runs[1].Says("잎 32개")
}

func TestAskedCallIsHiddenInTheTreeAndTheStack(t *testing.T) {
	r := openLive(t, func(f *Frame) {
		f.Calls("")
		f.Stack()
		defer Call("f", 4321)()
		Step("인자는?").AskCall(4321)
	})
	if strings.Contains(r.JSON(), "4321") || strings.Count(r.Do("guess", 4321).JSON(), "f(4321)") != 2 {
		t.Error(r.JSON())
	}
}
