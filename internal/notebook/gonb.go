//go:build !js

package notebook

import (
	"context"
	"fmt"
	"hash/crc32"
	"os"
	"time"

	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/comms"
	"github.com/janpfeifer/gonb/gonbui/protocol"

	"github.com/algonote/algonote/internal/figure"
)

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

// A live cell blocks every later cell, so it must end by itself.
const (
	helloTimeout      = 5 * time.Second
	firstTouchTimeout = 15 * time.Second
	idleTimeout       = 2 * time.Minute
)

// Serve is Show for a figure that only this cell can draw. It then answers the
// figure's controls over GoNB's widget channel until the reader stops it or
// leaves it alone. With no browser to talk to, it only shows the first picture.
// web/figure/cell.js is the other end.
func Serve(fig figure.Figure) {
	view, err := fig.Render(context.Background(), figure.Request{}, nil)
	if err != nil {
		show(nil, err)
		return
	}
	// Not random, so that running the cell again saves the same bytes.
	view.Channel = fmt.Sprintf("/algonote/%08x", crc32.ChecksumIEEE([]byte(view.Title+view.Caption)))
	if !gonbui.IsNotebook || os.Getenv(protocol.GONB_JUPYTER_KERNEL_ID_ENV) == "" {
		show(view, nil)
		return
	}
	// GoNB connects to the page before it handles the next message, the figure.
	requests := comms.Listen[string](view.Channel + "/request").C
	show(view, nil)
	defer gonbui.Sync()
	send := func(reply string) { comms.Send(view.Channel+"/reply", reply) }
	select {
	case <-requests:
		send("hello")
	case <-time.After(helloTimeout):
		return
	}
	defer send("stop")
	for timeout := firstTouchTimeout; ; timeout = idleTimeout {
		select {
		case request := <-requests:
			if request == "stop" {
				return
			}
			send(figure.Answer(context.Background(), request, func(string) figure.Figure { return fig }, nil))
		case <-time.After(timeout):
			return
		}
	}
}
