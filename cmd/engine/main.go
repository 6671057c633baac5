//go:build js

// Engine is the book's figures compiled to WebAssembly. It runs in the worker
// of web/figure/worker.js and answers the controls of every figure on a page.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"
	"time"

	_ "github.com/algonote/algonote/charts" // registers the figures
	"github.com/algonote/algonote/internal/figure"
)

// Work shorter than this neither shows progress nor gives way.
const pauseEvery = 80 * time.Millisecond

var cancels = map[int]context.CancelFunc{}

func main() {
	// The heap is tiny between requests, so the default would collect in each.
	debug.SetGCPercent(800)
	debug.SetMemoryLimit(256 << 20)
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
	reply := figure.Answer(ctx, request, figure.Find, func(done float64) {
		if time.Since(resumed) < pauseEvery {
			return
		}
		js.Global().Call("postMessage", map[string]any{"id": id, "progress": done})
		// Sleeping returns to the worker's event loop, where a cancel may wait.
		time.Sleep(time.Millisecond)
		resumed = time.Now()
	})
	js.Global().Call("postMessage", map[string]any{"id": id, "reply": reply})
}
