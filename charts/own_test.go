package charts

import (
	"context"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/figure/figuretest"
	"github.com/algonote/algonote/kit"
	"github.com/algonote/algonote/kit/lesson"
)

func fib(n int) int {
	defer Call("fib", n)()
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

func TestOwnFunctionIsCounted(t *testing.T) {
	live := lesson.Figure{Name: "1", Draw: func(f *kit.Frame) {
		drawLive(f, func(v []int) { fib(v[0] + v[1]) }, []Slider{{"n", 0, 20, 5}, {"more", 0, 3, 0}})
	}}
	figuretest.Open(t, live.Plain(), nil).Says("15번", "6가지", "5개").Do("slider1", 2).Says("41번") // 2·F(8) − 1
	figuretest.Open(t, growthFigure(1, 15, func(n int) { fib(n) }).Plain(), nil).Says("1,973번", "15개")
	if fib(10) != 55 {
		t.Error("Call must do nothing outside a figure")
	}
}

func TestGrowthShowsTheRightSpelling(t *testing.T) {
	var noDefer, noCall, neither func(n int)
	noDefer = func(n int) {
		Call("f", n)()
		if n > 0 {
			noDefer(n - 1)
		}
	}
	noCall = func(n int) {
		//lint:ignore SA9010 the mistake under test
		defer Call("f", n)
		if n > 0 {
			noCall(n - 1)
		}
	}
	neither = func(n int) { Call("f", n) }
	for i, run := range []func(int){noDefer, noCall, neither} {
		_, err := growthFigure(1, 15, run).Plain().Render(context.Background(), figure.Request{}, nil)
		if err == nil || !strings.Contains(err.Error(), `defer kit.Call("이름", 인자)()`) {
			t.Errorf("mistake %d gave %v", i, err)
		}
	}
	oneLine := func(n int) { defer Call("f", n)() }
	figuretest.Open(t, growthFigure(1, 3, oneLine).Plain(), nil).Says("1번")
}

func TestGrowthRefusesAHugeRangeAtOnce(t *testing.T) {
	_, err := growthFigure(-1<<63, 1<<63-1, func(int) { t.Fatal("it ran") }).Plain().Render(context.Background(), figure.Request{}, nil)
	if err == nil || !strings.Contains(err.Error(), "1,000개") {
		t.Errorf("got %v", err)
	}
}
