//go:build js

// Engine is the book's figures compiled to WebAssembly. It runs in the worker
// of web/figure/worker.js and answers the controls of every figure on a page.
package main

import (
	"context"
	"fmt"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/lessons"
)

// Work shorter than this neither shows progress nor gives way.
const pauseEvery = 80 * time.Millisecond

var (
	figures = lessons.Figures()
	cancels = map[int]context.CancelFunc{}
)

func main() {
	// The heap is tiny between requests, so the default would collect in each.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(256 << 20)
	// A browser compiles each function when first called, which the reader's first move would wait for.
	for _, name := range []string{"hanoi-player", "hanoi-calls"} {
		reply(context.Background(), `{"figure":"`+name+`"}`, nil)
	}
	js.Global().Set("algonoteEngine", js.FuncOf(func(_ js.Value, args []js.Value) any {
		id, request := args[0].Get("id").Int(), args[0].Get("request")
		if request.Truthy() {
			ctx, cancel := context.WithCancel(context.Background())
			cancels[id] = cancel
			go answer(ctx, id, request.String())
		} else if cancel, running := cancels[id]; running {
			cancel()
		}
		return nil
	}))
	select {}
}

func answer(ctx context.Context, id int, request string) {
	defer delete(cancels, id)
	resumed := time.Now()
	progress := func(done float64) {
		if time.Since(resumed) < pauseEvery {
			return
		}
		js.Global().Call("postMessage", map[string]any{"id": id, "progress": done})
		// Sleeping returns to the worker's event loop, where a cancel may wait.
		time.Sleep(time.Millisecond)
		resumed = time.Now()
	}
	js.Global().Call("postMessage", map[string]any{"id": id, "reply": reply(ctx, request, progress)})
}

func reply(ctx context.Context, request string, progress func(done float64)) string {
	return figure.Answer(request, func(request figure.Request) (*figure.View, error) {
		fig, found := figures[request.Figure]
		if !found {
			return nil, fmt.Errorf("이 판의 알고노트에는 %q 그림이 없습니다", request.Figure)
		}
		return fig.Render(ctx, request, progress)
	})
}
