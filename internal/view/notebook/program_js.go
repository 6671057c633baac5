package notebook

import (
	"context"
	"os"
	"syscall/js"

	"github.com/algonote/algonote/internal/view/figure"
)

// serveOwn answers the page's request if this is the figure that it is for, and
// then never returns, so the figure sees the cell's variables as they are here.
// web/figure/program.js starts the program afresh for each set of inputs.
func serveOwn(fig figure.Figure) {
	if fig.Name != os.Getenv("ALGONOTE_FIGURE") {
		// Drawn as in the cell, for what it changes on the way.
		_, _ = fig.Render(context.Background(), figure.Request{}, nil)
		return
	}
	requests := make(chan string, 1)
	js.Global().Call("algonoteServe", js.FuncOf(func(_ js.Value, args []js.Value) any {
		requests <- args[0].String()
		return nil
	}))
	// A second run here would start from the globals that the first one left.
	for hasRun := false; ; hasRun = true {
		reply := figure.Answer(<-requests, func(request figure.Request) (*figure.View, error) {
			request.KeptOnly = hasRun
			return renderOwn(fig, request)
		})
		js.Global().Call("postMessage", map[string]any{"reply": reply})
	}
}
