// Pictures draws what a reader of paper cannot reach by a figure's controls, such
// as a player's last step. It reads a JSON list of requests for the book's figures
// and writes a caption and a picture for each.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"slices"

	"github.com/algonote/algonote/internal/view/figure"
	"github.com/algonote/algonote/internal/view/picture"
	"github.com/algonote/algonote/lessons"
)

type sequel struct {
	Caption string `json:"caption"`
	Picture string `json:"picture"`
}

func main() {
	log.SetFlags(0)
	var requests []figure.Request
	if err := json.NewDecoder(os.Stdin).Decode(&requests); err != nil {
		log.Fatal(err)
	}
	figures, sequels := lessons.Figures(), []sequel{}
	for _, request := range requests {
		fig, found := figures[request.Figure]
		if !found {
			log.Fatalf("the book has no figure %q", request.Figure)
		}
		view, err := fig.Render(context.Background(), request, nil)
		if err != nil {
			log.Fatalf("%s: %v", request.Figure, err)
		}
		view.Panels = slices.DeleteFunc(view.Panels, addsLittle)
		sequels = append(sequels, sequel{view.Caption, picture.SVG(*view)})
	}
	if err := json.NewEncoder(os.Stdout).Encode(sequels); err != nil {
		log.Fatal(err)
	}
}

// addsLittle holds for code and call stacks, which the first picture has, and for long lists.
func addsLittle(panel figure.Panel) bool {
	const mostLines = 12
	isOfCode := func(line figure.Line) bool { return line.Number != 0 || line.Mark == figure.Current }
	return len(panel.Tabs) > 0 || len(panel.Listing) > mostLines || slices.ContainsFunc(panel.Listing, isOfCode)
}
