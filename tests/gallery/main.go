// Gallery prints the kit's views as cells' outputs, in JSON by name, for
// tests/browser/figures-legible.test.js to open. Its own tests measure them.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"strconv"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/notebook"
	"github.com/algonote/algonote/internal/view/trace"
	"github.com/algonote/algonote/kit"
)

func figureOf(title string, draw func(*kit.Frame)) figure.Figure {
	return trace.Figure("1", title, func(h *trace.Handle) { draw((*kit.Frame)(h)) })
}

func main() {
	outputs := map[string]string{}
	for _, shown := range gallery {
		request := figure.Request{Params: figure.Params{"step": strconv.Itoa(shown.step)}}
		view, err := figureOf(shown.name, shown.draw).Render(context.Background(), request, nil)
		if err != nil {
			log.Fatal(shown.name, ": ", err)
		}
		view.Figure = "" // no program is there to answer
		if outputs[shown.name], err = notebook.HTML(*view); err != nil {
			log.Fatal(err)
		}
	}
	if err := json.NewEncoder(os.Stdout).Encode(outputs); err != nil {
		log.Fatal(err)
	}
}
