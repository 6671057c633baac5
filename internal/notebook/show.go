package notebook

import (
	"context"

	"github.com/algonote/algonote/internal/figure"
)

// Show draws a figure's first picture and displays it, or else the reason why
// it cannot. Outside a notebook it displays nothing.
func Show(fig figure.Figure, params figure.Params) {
	show(fig.Render(context.Background(), figure.Request{Params: params}, nil))
}

func show(view *figure.View, err error) {
	var markup string
	if err == nil {
		markup, err = HTML(*view)
	}
	if err != nil {
		display(ErrorHTML(err.Error()), err.Error())
		return
	}
	display(markup, view.Title+"\n"+view.Caption)
}
