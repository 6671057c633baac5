//go:build !js

package notebook

import (
	"html"

	"github.com/janpfeifer/gonb/gonbui"
	"github.com/janpfeifer/gonb/gonbui/protocol"
)

// ShowMarkdown displays a problem's statement, or else the reason why it cannot.
func ShowMarkdown(text string, err error) {
	switch {
	case err != nil:
		display(`<div class="algo-figure algo-failed mathjax_ignore" data-state="error" role="alert"><p><strong>문제를 보여 줄 수 없습니다.</strong> `+
			html.EscapeString(err.Error())+"</p></div>", err.Error())
	case gonbui.IsNotebook:
		gonbui.SendData(&protocol.DisplayData{Data: map[protocol.MIMEType]any{protocol.MIMETextMarkdown: text}})
		gonbui.Sync()
	}
}

// ShowOwnMarkdown displays a statement that names the cell's program, and builds that.
func ShowOwnMarkdown(write func(program string) (string, error)) {
	if !gonbui.IsNotebook {
		return
	}
	var text string
	program, err := ProgramID()
	if err == nil {
		text, err = write(program)
	}
	if ShowMarkdown(text, err); err == nil {
		BuildProgram()
	}
}
