//go:build !js

package notebook

import (
	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/protocol"

	"github.com/algonote/algonote/internal/view/figure"
)

// IsKernel is false where a cell runs again in the browser, for one of its figures.
const IsKernel = true

// ShowOwn is Show for a figure that only this cell can draw. If the reader can
// change it, the cell then builds itself for the browser, to answer there.
func ShowOwn(fig figure.Figure) { showOwn(fig) }

func isNotebook() bool { return gonbui.IsNotebook }

// gonbui makes a cell's build half as long again, but a pipe of our own would put a
// second encoder on the stream of a cell that uses both.
func send(forms output) {
	if !isNotebook() {
		return
	}
	data := map[protocol.MIMEType]any{}
	for kind, form := range forms {
		data[protocol.MIMEType(kind)] = form
	}
	gonbui.SendData(&protocol.DisplayData{Data: data})
	gonbui.Sync() // or the cell may exit with the figure still in the pipe
}
