//go:build !js

package notebook

import (
	"context"

	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/protocol"

	"github.com/algonote/algonote/internal/figure"
)

// IsKernel is false where a cell runs again in the browser, for one of its figures.
const IsKernel = true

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

func display(markup, plain string) {
	if !gonbui.IsNotebook {
		return
	}
	gonbui.SendData(&protocol.DisplayData{Data: map[protocol.MIMEType]any{
		protocol.MIMETextHTML:  markup,
		protocol.MIMETextPlain: plain,
	}})
	gonbui.Sync() // or the cell may exit with the figure still in the pipe
}
