package charts

import (
	"context"
	"strings"
	"testing"

	"github.com/algonote/algonote/internal/figure"
)

func fib(n int) int {
	defer Call("fib", n)()
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

func endless(n int) {
	defer Call("endless", n)()
	if n >= 0 {
		endless(n + 1)
	}
}

func TestOwnFunctionIsCounted(t *testing.T) {
	r := open(t, liveFigure(func(v []int) { fib(v[0] + v[1]) }, []Slider{{"n", 0, 20, 5}, {"more", 0, 3, 0}}), nil)
	r.says("15번", "6가지", "5개")
	r.do("slider1", 2).says("41번") // 2·F(8) − 1
	if fib(10) != 55 || watching != nil {
		t.Error("Call must do nothing outside a figure")
	}
}

func TestOwnFunctionThatMisbehavesGetsAMessage(t *testing.T) {
	for cause, draw := range map[string]func(*figure.Frame){
		"10,000단계":  func(f *figure.Frame) { measureGrowth(f, "n", 1, 2, endless) },
		"100단계":     func(f *figure.Frame) { drawOwnTree(f, func() { endless(0) }) },
		"200,000번":  func(f *figure.Frame) { drawOwnTree(f, func() { fib(60) }) },
		"기록되지 않았":   func(f *figure.Frame) { drawOwnTree(f, func() {}) },
		"마지막 괄호":    func(f *figure.Frame) { drawOwnTree(f, func() { Call("f") }) },
		"my reason": func(f *figure.Frame) { drawOwnTree(f, func() { panic("my reason") }) },
		"1,000개":    func(f *figure.Frame) { measureGrowth(f, "n", -1<<63, 1<<63-1, endless) },
	} {
		_, err := figure.Figure{Draw: draw}.Render(context.Background(), figure.Request{}, nil)
		if err == nil || !strings.Contains(err.Error(), cause) || watching != nil {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
