//go:build !js

package notebook

import (
	"context"

	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/protocol"

	"github.com/algonote/algonote/internal/view/figure"
)

// IsKernel is false where a cell runs again in the browser, for one of its figures.
const IsKernel = true

// mediaType has web/renderer draw an output, in an untrusted notebook too. It
// only points at the HTML, so that a notebook holds each view once.
const mediaType = "application/vnd.algonote.figure.v1+json"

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
		showError("그림을 그릴 수 없습니다.", err)
		return
	}
	send(map[protocol.MIMEType]any{
		mediaType:              map[string]string{"view": string(protocol.MIMETextHTML)},
		protocol.MIMETextHTML:  markup,
		protocol.MIMETextPlain: view.Title + "\n" + view.Caption,
	})
}

func showError(heading string, err error) {
	send(map[protocol.MIMEType]any{protocol.MIMETextHTML: errorHTML(heading, err.Error()), protocol.MIMETextPlain: err.Error()})
}

func send(output map[protocol.MIMEType]any) {
	if !gonbui.IsNotebook {
		return
	}
	gonbui.SendData(&protocol.DisplayData{Data: output})
	gonbui.Sync() // or the cell may exit with the figure still in the pipe
}
